"""A small service off the JVM, whose faults are set on its command line."""

import argparse
import json
import os
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

parser = argparse.ArgumentParser()
parser.add_argument("--squares", type=int, default=0, help="add up this many squares")
parser.add_argument("--times", type=int, default=1, help="how often it does so")
parser.add_argument("--sleep-millis", type=int, default=0)
parser.add_argument("--nagle", action="store_true", help="leave Nagle's algorithm on, as http.server does")
parser.add_argument("--remember", type=int, default=0, help="add this many entries to a list, and search it")
parser.add_argument("--items", type=int, default=3, help="the length of the list in the answer")
parser.add_argument("--chunks", type=int, default=0, help="answer with this many chunks of one byte")
parser.add_argument("--call-backend", action="store_true", help="open a new connection to a back end")
options = parser.parse_args()

BODY = json.dumps({"items": [{"name": f"item {n}"} for n in range(options.items)]}).encode()
CHUNKS = b"1\r\nx\r\n" * options.chunks + b"0\r\n\r\n"
remembered: list[int] = []


def start_backend() -> tuple[str, int]:
    """The back end waits for its caller to close, which leaves the caller's port in TIME_WAIT."""
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)

    def serve() -> None:
        while True:
            with listener.accept()[0] as caller:
                caller.sendall(b"x")
                caller.recv(1)

    threading.Thread(target=serve, daemon=True).start()
    return listener.getsockname()


backend = start_backend() if options.call_backend else None


def work() -> None:
    for _ in range(options.times):
        sum(n * n for n in range(options.squares))
    if options.sleep_millis:
        time.sleep(options.sleep_millis / 1000)
    remembered.extend([0] * options.remember)
    remembered.count(1)
    if backend:
        with socket.create_connection(backend) as connection:
            connection.recv(1)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = not options.nagle

    def do_GET(self) -> None:
        status = 200
        if self.path == "/work":
            try:
                work()
            except OSError:
                status = 502
        self.send_response(status)
        if options.chunks:
            self.send_header("Transfer-Encoding", "chunked")
        else:
            self.send_header("Content-Length", str(len(BODY)))
        self.end_headers()
        self.wfile.write(CHUNKS if options.chunks else BODY)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would be most of the work."""


class Server(ThreadingHTTPServer):
    request_queue_size = 1024


Server(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()

description: One service computes twice as much as the other, and nearly all their time goes to that
apps:
  - {name: once, command: [python3, service.py, --squares=100000], env: {PORT: "${port}"}, ready: /health}
  - {name: twice, command: [python3, service.py, --squares=100000, --times=2], env: {PORT: "${port}"}, ready: /health}
requests:
  - path: /work
connections: 2
warmup: 1s
duration: 6s

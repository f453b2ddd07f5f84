# yaml-language-server: $schema=../../docs/scenario.schema.json
apps:
  - name: greeter
    command: ["${java}", -cp, target/classes, example.Greeter, "${port}"]
    ready: /
requests:
  - path: /
connections: 4
rate: 200
launches: 1
warmup: 3s
duration: 3s

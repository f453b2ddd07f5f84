# yaml-language-server: $schema=../../docs/scenario.schema.json
description: A Go service beside the bundled apps, on the cache workload
apps:
  - quarkus
  - spring
  - name: go
    command: [go, run, main.go]
    env: {PORT: "${port}", GOMAXPROCS: "${cpus}"}
    ready: /health
workload: cache

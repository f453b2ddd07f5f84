# The bundled scenarios. Each is what a scenario file would hold.
default:
  description: Quarkus against Spring on both workloads, over the host network and through a forwarder
  apps: [quarkus, spring]
  workload: [fruits, crud]
  network: [host, auto]
  duration: 6s
  gatlingReport: true

fruits:
  description: Quarkus against Spring on the fruits list, over the host network
  apps: [quarkus, spring]
  workload: fruits

pasta-ceiling:
  description: A scale model of the published case in which pasta, not a framework, set the number
  apps: [quarkus, spring]
  workload: fruits
  network: [host, pasta]
  firewallRules: [1000, 0]
  forwarderCeiling: 75%
  duration: 8s
  confirm: true
  profile: true

same-app:
  description: Quarkus against itself, which shows this machine's noise floor
  apps: [quarkus, {name: quarkus-again, from: quarkus}]
  workload: fruits

pool-size:
  description: Both apps with small and large pools, on short and on long round trips
  apps: [quarkus, spring]
  workload: fruits
  poolSize: [5, 50]
  delay: [0, 1ms]
  duration: 6s

warm-check:
  description: Each app as the harness warms it, against a copy after ten minutes of full load
  apps:
    - quarkus
    - {name: quarkus-10m, from: quarkus, warmup: 10m}
    - spring
    - {name: spring-10m, from: spring, warmup: 10m}
  workload: fruits
  launches: 1
  duration: 40s

startup:
  description: Warm and cold starts, memory and size, on the JVM, with an AOT cache and native
  apps: [quarkus, quarkus-aot, quarkus-native, spring, spring-aot, spring-native]
  workload: webhooks
  starts: 5
  startLimit: 2s
  launches: 1
  duration: 6s

webhooks:
  description: The JVM against native executables, on a webhook API with 500 users
  apps: [quarkus, quarkus-native, spring, spring-native]
  workload: webhooks
  connections: 500
  duration: 6s

thread-models:
  description: Platform threads, virtual threads and the event loop, on one hot key of a cache
  apps:
    [quarkus, quarkus-virtual, quarkus-reactive, quarkus-native, quarkus-virtual-native, quarkus-reactive-native,
     spring, spring-virtual, spring-reactive, spring-native, spring-virtual-native, spring-reactive-native]
  workload: cache
  connections: 200
  duration: 4500ms

telemetry:
  description: What metrics and tracing cost each framework
  apps: [quarkus, spring]
  workload: cache
  telemetry: ["off", metrics, tracing]
  duration: 4500ms

network-paths:
  description: Every network path that this machine can make, ranked against the host network
  apps: [quarkus]
  workload: fruits
  network: all
  duration: 3s

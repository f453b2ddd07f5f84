# yaml-language-server: $schema=../../docs/scenario.schema.json
description: Does Quarkus serve more with compact object headers?
apps:
  - {name: before, from: quarkus}
  - {name: after, from: quarkus, jvmArgs: -XX:+UseCompactObjectHeaders}
workload: fruits

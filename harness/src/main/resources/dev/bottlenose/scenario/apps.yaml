# The bundled apps, in the form of a scenario file's. They run in the checkout's root, and BUILD is a variant's folder.
descriptions:
  quarkus: Quarkus REST, Hibernate ORM with Panache, Agroal
  spring: Spring MVC, Spring Data JPA, HikariCP
  NAME-virtual: On virtual threads
  NAME-reactive: Mutiny or WebFlux on the event loop; no database, so only the cache workload
  NAME-aot: With the JDK's AOT cache, as in spring-virtual-aot
  NAME-native: As a native executable, as in quarkus-reactive-native

always:
  ready: /health
  info: /api/system/info
  env:
    HOST: "${host}"
    PORT: "${port}"
    SERVICE_NAME: "${name}"
    OTLP_URL: "${otlpUrl}"
    SAMPLING: "${sampling}"

withDatabase:
  metrics: /metrics
  database:
    init: [domain/src/main/resources/db/schema.sql, domain/src/main/resources/db/rows.sql]
  env:
    DB_URL: "${db.jdbcUrl}"
    DB_USER: "${db.user}"
    DB_PASSWORD: "${db.password}"
    POOL_SIZE: "${poolSize}"

quarkus:
  command: ["${java}", "${jvmArgs}", -jar, BUILD/quarkus-app/quarkus-run.jar]
  files: BUILD/quarkus-app
  libraries: BUILD/quarkus-app/lib

quarkus-aot:
  command: ["${java}", "${jvmArgs}", "${aotCache}", -jar, BUILD/quarkus-app/quarkus-run.jar]
  files: BUILD/quarkus-app
  libraries: BUILD/quarkus-app/lib

quarkus-native:
  command: [BUILD/quarkus-app-runner, "${nativeArgs}"]
  files: BUILD/quarkus-app-runner
  libraries: BUILD/quarkus-app-native-image-source-jar/lib

spring:
  command: ["${java}", "${jvmArgs}", -jar, BUILD/spring-app/spring-app.jar]
  files: BUILD/spring-app
  libraries: BUILD/spring-app/lib

spring-aot:
  command: ["${java}", "${jvmArgs}", "${aotCache}", -Dspring.aot.enabled=true, -jar, BUILD/spring-app/spring-app.jar]
  files: BUILD/spring-app
  libraries: BUILD/spring-app/lib

spring-native:
  command: [BUILD/spring-app-runner, "${nativeArgs}"]
  files: BUILD/spring-app-runner
  libraries: BUILD/spring-app/lib

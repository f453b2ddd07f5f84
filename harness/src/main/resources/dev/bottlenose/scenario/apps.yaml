# The bundled apps, in the form of a scenario file's. They run in the checkout's root.
- name: quarkus
  description: Quarkus REST, Hibernate ORM with Panache, Agroal
  command: ["${java}", "${jvmArgs}", -jar, quarkus-app/target/quarkus-app/quarkus-run.jar]
  libraries: quarkus-app/target/quarkus-app/lib
  env: &env
    PORT: "${port}"
    DB_URL: "${db.jdbcUrl}"
    DB_USER: "${db.user}"
    DB_PASSWORD: "${db.password}"
    POOL_SIZE: "${poolSize}"
  ready: /health
  metrics: /metrics
  database: &database
    init: [domain/src/main/resources/db/schema.sql, domain/src/main/resources/db/rows.sql]

- name: spring
  description: Spring MVC, Spring Data JPA, HikariCP
  command: ["${java}", "${jvmArgs}", -jar, spring-app/target/spring-app/spring-app.jar]
  libraries: spring-app/target/spring-app/lib
  env: *env
  ready: /health
  metrics: /metrics
  database: *database

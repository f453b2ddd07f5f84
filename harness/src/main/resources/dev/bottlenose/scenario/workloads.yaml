fruits:
  description: The list of fruits with their prices, two SQL statements a request
  requests:
    - {method: GET, path: /fruits}

crud:
  description: Create, read, update and delete one fruit, so that the tables stay level
  requests:
    - method: POST
      path: /fruits
      body: '{"name": "Fruit-${unique}", "description": "Just picked"}'
      status: 201
      then:
        - {method: GET, path: "/fruits/Fruit-${unique}"}
        - {method: PUT, path: "/fruits/Fruit-${unique}", body: '{"name": "Fruit-${unique}", "description": "Ripe"}'}
        - {method: DELETE, path: "/fruits/Fruit-${unique}", status: 204}

cache:
  description: One hot key of an in-memory cache, with no SQL
  requests:
    - {method: GET, path: /api/cache/1}

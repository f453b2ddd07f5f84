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
  description: One hot key of an in-memory cache, with no database running
  database: false
  requests:
    - {method: GET, path: /api/cache/1}

webhooks:
  description: 60% a page of the list, 25% create, 15% system information
  ignoreFields: &ofTheProcess [processingMode, runtime, thread, virtualThread, processors, heapUsedBytes, heapMaxBytes]
  requests:
    - {method: GET, path: /api/webhooks, weight: 60}
    - &create
      method: POST
      path: /api/webhooks
      body: '{"source": "shop", "eventType": "order.paid", "payload": "{\"order\": 1, \"total\": 12.50}"}'
      status: 201
      weight: 25
    - &info {method: GET, path: /api/system/info, weight: 15}

webhooks-unpaged:
  description: The same mix with the whole list, which measures how fast the table grows
  ignoreFields: *ofTheProcess
  requests:
    - {method: GET, path: /api/webhooks/all, weight: 60}
    - *create
    - *info

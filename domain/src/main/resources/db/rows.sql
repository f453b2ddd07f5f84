INSERT INTO fruits (name, description) VALUES
    ('Apple', 'Crisp, and keeps all winter'),
    ('Pear', 'Ripens from the inside out'),
    ('Banana', 'Picked green, sold yellow'),
    ('Orange', 'Thick peel, sweet juice'),
    ('Strawberry', 'Wears its seeds outside'),
    ('Mango', 'Soft flesh on a flat stone'),
    ('Grape', 'Sold by the bunch'),
    ('Pineapple', 'Two years from planting to harvest'),
    ('Watermelon', 'Nine parts in ten are water'),
    ('Kiwi', 'Brown fuzz, green inside');

INSERT INTO stores (name, currency, address, city, country) VALUES
    ('Harbour Greens', 'EUR', '4 Quay Road', 'Cork', 'Ireland'),
    ('Frutas del Puerto', 'EUR', '18 Calle del Muelle', 'Vigo', 'Spain'),
    ('Tidewater Produce', 'USD', '220 Dock Street', 'Savannah', 'United States'),
    ('Firth Grocers', 'GBP', '9 Shore Lane', 'Inverness', 'United Kingdom'),
    ('Bay Orchard', 'AUD', '71 Jetty Parade', 'Bunbury', 'Australia'),
    ('Feira da Lagoa', 'BRL', '350 Rua da Praia', 'Laguna', 'Brazil'),
    ('Sound Market', 'NZD', '12 Wharf Terrace', 'Picton', 'New Zealand'),
    ('Cape Basket', 'ZAR', '56 Beacon Way', 'Knysna', 'South Africa');

INSERT INTO store_fruit_prices (fruit_id, store_id, price) VALUES
    (1, 1, 0.55), (1, 3, 0.89), (1, 4, 0.42), (1, 7, 0.95),
    (2, 1, 0.65), (2, 2, 0.48), (2, 5, 1.10), (2, 8, 6.50),
    (3, 2, 0.31), (3, 3, 0.29), (3, 6, 1.25), (3, 8, 3.99),
    (4, 2, 0.39), (4, 4, 0.35), (4, 5, 0.98), (4, 6, 1.49),
    (5, 1, 3.75), (5, 4, 2.60), (5, 7, 5.49),
    (6, 3, 1.59), (6, 5, 2.95), (6, 6, 4.20),
    (7, 2, 2.15), (7, 7, 7.99), (7, 8, 34.99),
    (8, 3, 3.49), (8, 6, 7.80), (8, 8, 24.95),
    (9, 1, 5.25), (9, 5, 8.40), (9, 6, 16.90),
    (10, 2, 0.45), (10, 4, 0.33), (10, 7, 0.60);

-- Not fruits: told that it fits one page, the planner would scan it for each name, ever more slowly as writes
-- leave dead rows behind. Without statistics it uses the index.
ANALYZE stores, store_fruit_prices;

INSERT INTO webhooks (source, event_type, payload, received_at, processing_mode)
SELECT 'shop', 'order.paid', format('{"order": %s, "total": 12.50}', n), timestamptz '2026-01-01Z' + n * interval '1 minute', 'jvm'
FROM generate_series(1, 100) AS n;

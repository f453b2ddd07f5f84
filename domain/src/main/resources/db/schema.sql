CREATE SEQUENCE fruits_seq;
CREATE SEQUENCE stores_seq;

CREATE TABLE fruits (
    id          bigint PRIMARY KEY DEFAULT nextval('fruits_seq'),
    name        varchar(255) NOT NULL UNIQUE,
    description varchar(255)
);

CREATE TABLE stores (
    id       bigint PRIMARY KEY DEFAULT nextval('stores_seq'),
    name     varchar(255) NOT NULL UNIQUE,
    currency varchar(255) NOT NULL,
    address  varchar(255) NOT NULL,
    city     varchar(255) NOT NULL,
    country  varchar(255) NOT NULL
);

CREATE TABLE store_fruit_prices (
    fruit_id bigint         NOT NULL REFERENCES fruits ON DELETE CASCADE,
    store_id bigint         NOT NULL REFERENCES stores,
    price    numeric(12, 2) NOT NULL,
    PRIMARY KEY (fruit_id, store_id)
);

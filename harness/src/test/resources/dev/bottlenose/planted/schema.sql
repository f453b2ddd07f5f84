CREATE TABLE item (id int PRIMARY KEY, name text NOT NULL);
INSERT INTO item SELECT id, 'item ' || id FROM generate_series(1, 5000) id;

CREATE TABLE counter (id int PRIMARY KEY, value bigint NOT NULL);
INSERT INTO counter VALUES (1, 0);

CREATE TABLE event (amount int NOT NULL);

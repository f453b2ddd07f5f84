package dev.bottlenose.probe;

import dev.bottlenose.rig.Database;

/** Where and as whom the probe connects. */
record Login(String host, int port, String database, String user, String password) {
    static Login to(Database database, String db) {
        return new Login(database.host(), database.port(), db, database.user(), database.password());
    }

    @Override
    public String toString() {
        return user + "@" + host + ":" + port + "/" + database;
    }
}

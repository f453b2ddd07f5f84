/** Sends load and counts what comes back: the Netty driver and the Gatling adapter, each in a process of its own. */
@NullMarked
package dev.bottlenose.load;

import org.jspecify.annotations.NullMarked;

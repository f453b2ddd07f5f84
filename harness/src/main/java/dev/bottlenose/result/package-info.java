/** What a run found. These records are the shape of result.json, and every report is drawn from them. */
@NullMarked
package dev.bottlenose.result;

import org.jspecify.annotations.NullMarked;

/** Draws one result as terminal text, HTML, Markdown, CSV and JSON. Every format says the same sentences. */
@NullMarked
package dev.bottlenose.report;

import org.jspecify.annotations.NullMarked;

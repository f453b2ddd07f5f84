package dev.bottlenose.scenario;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Something the user wrote, in a file or as an option, which remembers where so that errors can point at it. */
record Value(Node node, String source) {

    static Value ofOption(String option, String text) {
        return new Value(new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN), option);
    }

    BadInputException error(String message) {
        String line =
                node.getStartMark().map(mark -> ":" + (mark.getLine() + 1)).orElse("");
        return new BadInputException(source + line + ": " + message);
    }

    boolean isBundled() {
        return source.startsWith(Yaml.BUNDLED);
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    boolean isText() {
        return node instanceof ScalarNode;
    }

    String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error("expected a single value here. If this is text, put it in quotes.");
    }

    /** The items of a YAML list; anything else is a list of one. */
    List<Value> items() {
        return node instanceof SequenceNode sequence
                ? sequence.getValue().stream()
                        .map(item -> new Value(item, source))
                        .toList()
                : List.of(this);
    }

    /** As {@link #items}, but text is split at commas, as options are written. Never empty. */
    List<Value> commaItems() {
        List<Value> items = isText()
                ? Stream.of(text().split(",", -1))
                        .map(part -> withText(part.strip()))
                        .toList()
                : items();
        if (items.isEmpty()) {
            throw error("this list is empty. Give at least one value.");
        }
        return items;
    }

    /** Other text from the same place. */
    Value withText(String text) {
        return new Value(
                new ScalarNode(Tag.STR, true, text, ScalarStyle.PLAIN, node.getStartMark(), node.getEndMark()), source);
    }

    /** A mapping whose keys are the user's own, such as the names of headers. */
    Map<String, Value> entries() {
        return mapping(Value::text);
    }

    Map<String, String> textEntries() {
        Map<String, String> texts = new LinkedHashMap<>();
        entries().forEach((key, value) -> texts.put(key, value.text()));
        return texts;
    }

    /** A mapping whose keys must be among {@code known}. */
    Fields fields(Collection<String> known) {
        return new Fields(this, mapping(key -> Names.choose(key, "key", known)));
    }

    private Map<String, Value> mapping(Function<Value, String> keys) {
        if (!(node instanceof MappingNode mapping)) {
            throw error("expected keys with values here, written as \"key: value\".");
        }
        Map<String, Value> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Value key = new Value(tuple.getKeyNode(), source);
            if (entries.put(keys.apply(key), new Value(tuple.getValueNode(), source)) != null) {
                throw key.error("\"" + key.text() + "\" is given twice.");
            }
        }
        return entries;
    }
}

package hindsightcheck;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes replies. Each is one line of JSON after a mark, since a solution may write to the same pipe. */
final class Json {
  private static final PrintStream PIPE = System.out;

  static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) object.put((String) namesAndValues[i], namesAndValues[i + 1]);
    return object;
  }

  static void reply(Map<String, Object> reply) {
    PIPE.print(write(reply, new StringBuilder("\u0001hindsight ")).append('\n'));
    PIPE.flush();
  }

  /** True and false are written as 1 and 0, and any other object that JSON has no form for as null. */
  private static StringBuilder write(Object value, StringBuilder text) {
    if (value instanceof String) {
      text.append('"');
      for (char c : ((String) value).toCharArray()) {
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\') text.append(c);
        else text.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      }
      return text.append('"');
    }
    String comma = "";
    if (value instanceof Map) {
      text.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        if (entry.getValue() == null) continue;
        write(entry.getValue(), write(entry.getKey(), text.append(comma)).append(':'));
        comma = ",";
      }
      return text.append('}');
    }
    if (value instanceof Iterable) {
      text.append('[');
      for (Object item : (Iterable<?>) value) {
        write(item, text.append(comma));
        comma = ",";
      }
      return text.append(']');
    }
    if (value instanceof Boolean) return text.append((Boolean) value ? 1 : 0);
    boolean finite = value instanceof Number && Double.isFinite(((Number) value).doubleValue());
    return text.append(finite ? value : "null");
  }
}

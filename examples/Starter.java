// A Hammurabi bot to start from. It plays as the built-in steward does.
//
//   hindsight simulate hammurabi --bot steward --bot examples/Starter.java
//
// Hindsight sends one JSON object a line, and reads one move a line. So print notes with System.err.println.
import java.io.*;
import java.util.*;
import java.util.regex.*;

public class Starter {
    /** Every acre kept costs its price, and 2 bushels of seed if there are hands to plant it. */
    static int landToKeep(Json city) {
        int price = city.number("price"), people = city.number("population");
        double spare = city.number("grain") + city.number("acres") * price - 20 * people;
        double fields = Math.min(10 * people, spare / (price + 2));
        return Math.max(0, (int) ((spare - 2 * fields) / price));
    }

    static int choose(Json city, Json prompt) {
        String question = prompt.text("id");
        int wanted = prompt.number("max");
        if (question.equals("buy")) wanted = landToKeep(city) - city.number("acres");
        if (question.equals("sell")) wanted = city.number("acres") - landToKeep(city);
        if (question.equals("feed")) wanted = 20 * city.number("population");
        return Math.max(0, Math.min(prompt.number("max"), wanted));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json game = Json.parse(line);
            // The last line of a game has no prompt, and takes no move. The next game follows.
            if (game.get("prompt") != null) System.out.println(choose(game.get("view"), game.get("prompt")));
        }
    }

    /** Just enough JSON for any game's lines: an object's fields, a list's items, or a value's text. */
    static class Json {
        static final Pattern TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|[\\[\\]{}]|[\\w.+-]+");
        final Map<String, Json> fields = new HashMap<>();
        final List<Json> items = new ArrayList<>();
        String value;

        Json get(String name) { return fields.get(name); }
        String text(String name) { return get(name).value; }
        int number(String name) { return Integer.parseInt(text(name)); }

        static Json parse(String line) {
            Matcher token = TOKEN.matcher(line);
            return token.find() ? read(token) : null;
        }

        static Json read(Matcher token) {
            Json json = new Json();
            if (token.group().equals("null")) return null;
            if (token.group().equals("[")) {
                while (token.find() && !token.group().equals("]")) json.items.add(read(token));
            } else if (token.group().equals("{")) {
                while (token.find() && !token.group().equals("}")) {
                    String name = token.group(1);
                    token.find();
                    json.fields.put(name, read(token));
                }
            } else {
                json.value = token.group(1) == null ? token.group() : token.group(1).replaceAll("\\\\(.)", "$1");
            }
            return json;
        }
    }
}

package zoo.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;

/** A chat in a terminal, with a line to a turn: {@code Main FOLDER [SYSTEM_PROMPT [MOST_PIECES]]}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream output = new PrintStream(System.out, true, "UTF-8");
        int most = arguments.length > 2 ? Integer.parseInt(arguments[2]) : Integer.MAX_VALUE;
        try (GenieChat chat = new GenieChat(new File(arguments[0]), null)) {
            chat.reset(arguments.length > 1 ? arguments[1] : null);
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                int[] pieces = {0};
                output.print("Reply: ");
                try {
                    GenieChat.Ending ending = chat.ask(line, piece -> {
                        output.print(piece);
                        if (++pieces[0] == most) {
                            chat.stop();
                        }
                    });
                    output.println("\n[" + ending + "]");
                } catch (IllegalArgumentException error) {
                    output.println(error.getMessage() + "\n[REFUSED]");
                }
            }
        }
    }
}

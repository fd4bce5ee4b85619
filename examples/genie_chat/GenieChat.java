package zoo.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A conversation with a language model that {@code zoo pack} wrote. Call it off the main thread, apart from stop. */
public final class GenieChat implements AutoCloseable {
    /** Why a reply ended. After CONTEXT_FULL, call {@link #reset}. */
    public enum Ending { FINISHED, STOPPED, CONTEXT_FULL }

    // The values in Genie's config that can be files of the model's folder.
    private static final Pattern FILE_NAME = Pattern.compile("\"([\\w.-]+\\.(?:bin|json)|adapters/[\\w.-]+)\"");

    static {
        System.loadLibrary("genie_chat");
    }

    private final Properties format = new Properties();
    private final StringBuilder history = new StringBuilder();
    private final StringBuilder reply = new StringBuilder();
    private Consumer<String> listener;
    private long dialog;
    private volatile boolean stopped;

    /**
     * @param folder an unpacked archive
     * @param nativeLibraryDir where the app has Qualcomm's Skel library, or null on a desktop
     */
    public GenieChat(File folder, String nativeLibraryDir) throws IOException {
        File formatFile = new File(folder, "chat_format.properties");
        if (!formatFile.isFile()) {
            throw new IOException(formatFile + " is missing. Unpack an archive of a chat model from `zoo pack`.");
        }
        try (InputStream file = new FileInputStream(formatFile)) {
            format.load(file);
        }
        String config = new String(Files.readAllBytes(new File(folder, "genie_config.json").toPath()), UTF_8);
        String dspPath = nativeLibraryDir + ";/vendor/dsp/cdsp;/vendor/lib/rfsa/adsp";
        dialog = open(withFullPaths(config, folder).getBytes(UTF_8), nativeLibraryDir == null ? null : dspPath.getBytes(UTF_8));
        reset(null);
    }

    /** Starts a new conversation. With null, it has the model's own system prompt. */
    public synchronized void reset(String system) {
        String own = system == null ? part("default_system_prompt") : checked(system);
        history.setLength(0);
        history.append(part("system_prefix")).append(own).append(part("system_suffix"));
    }

    /** Gives the reply to {@code onText} as it comes, and returns when it has ended. */
    public synchronized Ending ask(String message, Consumer<String> onText) throws IOException {
        if (dialog == 0) {
            throw new IllegalStateException("This chat is closed.");
        }
        String turn = part("user_prefix") + checked(message) + part("user_suffix") + part("assistant_prefix");
        stopped = false;
        listener = onText;
        reply.setLength(0);
        // Genie reads the whole conversation again. That is quick, and is right even after a reply that was cut off.
        int status = query(dialog, (history + turn).getBytes(UTF_8));
        if (status < 0) {
            throw new IOException("Genie failed (" + status + "). If the conversation is long, reset it.");
        }
        history.append(turn).append(reply).append(part("assistant_suffix"));
        return stopped ? Ending.STOPPED : status > 0 ? Ending.CONTEXT_FULL : Ending.FINISHED;
    }

    /** Ends the current reply at its next token. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    @Override
    public void close() {
        stop();
        synchronized (this) {
            if (dialog != 0) {
                free(dialog);
            }
            dialog = 0;
        }
    }

    /** The native half calls this for each token, and goes on while it returns true. */
    private boolean onBytes(byte[] bytes) {
        if (!stopped && bytes.length > 0) {
            String piece = new String(bytes, UTF_8);
            reply.append(piece);
            listener.accept(piece);
        }
        return !stopped;
    }

    /** Genie would read a control token in a message as one, so a user could write the model's turn. */
    private String checked(String text) {
        for (String token : part("control_tokens").split("\n")) {
            if (!token.isEmpty() && text.contains(token)) {
                throw new IllegalArgumentException("The message spells out the control token " + token + ". Reword it.");
            }
        }
        return text.replace('\0', ' ');
    }

    private String part(String name) {
        return format.getProperty(name, "");
    }

    /** Genie looks for files in the working directory, which an app does not choose. */
    private static String withFullPaths(String config, File folder) {
        String prefix = (folder.getAbsolutePath() + "/").replace("\\", "\\\\").replace("\"", "\\\"");
        return FILE_NAME.matcher(config).replaceAll("\"" + Matcher.quoteReplacement(prefix) + "$1\"");
    }

    private static native long open(byte[] config, byte[] dspPath) throws IOException;

    private native int query(long dialog, byte[] prompt);

    private static native void free(long dialog);
}

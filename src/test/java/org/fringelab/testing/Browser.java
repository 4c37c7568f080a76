package org.fringelab.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** One page in headless Chromium, driven through the DevTools protocol on a pipe. Without Chromium, the test skips. */
public final class Browser implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int SHIFT = 8;

    private final Process chromium;
    private final List<JsonNode> events = new ArrayList<>();
    private String session = "";
    private int calls;

    /** Starts the browser, with its profile in this folder. */
    public Browser(Path profile) throws IOException {
        assumeTrue(
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
                        .anyMatch(place -> new File(place, "chromium").canExecute()),
                "chromium is not on PATH");
        // Chromium reads the protocol from descriptor 3 and writes it to 4, which only a shell can give it.
        var command = new ArrayList<>(List.of("sh", "-c", "exec chromium \"$@\" 3<&0 4>&1 >&2", "sh"));
        command.addAll(List.of(("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                        + " --disable-component-update --disable-sync --remote-debugging-pipe")
                .split(" ", -1)));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of("--user-data-dir=" + profile, "about:blank"));
        chromium = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        // Ending a browser that hangs ends the read that waits for it.
        CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(chromium::destroyForcibly);
        JsonNode target =
                call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        session = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asText();
        call("Page.enable", Map.of());
        call("Runtime.enable", Map.of());
    }

    /** Loads an address afresh, and waits for its load event. */
    public void open(String address) throws IOException {
        for (String url : List.of("about:blank", address)) {
            events.clear();
            call("Page.navigate", Map.of("url", url));
            while (events.stream()
                    .noneMatch(event -> event.path("method").asText().equals("Page.loadEventFired"))) {
                events.add(read());
            }
        }
    }

    /** Sets the window's size in pixels. */
    public void resize(int width, int height) throws IOException {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Returns the value of a script or of its promise. It fails if any script has thrown since the page was opened. */
    public JsonNode eval(String script) throws IOException {
        JsonNode answer =
                call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        JsonNode thrown = events.stream()
                .filter(event -> event.path("method").asText().equals("Runtime.exceptionThrown"))
                .findFirst()
                .orElse(answer.get("exceptionDetails"));
        if (thrown != null) {
            throw new AssertionError(thrown.toString());
        }
        return answer.at("/result/value");
    }

    /** Returns the text of each element that the selector matches. */
    public List<String> texts(String selector) throws IOException {
        var texts = new ArrayList<String>();
        eval("[...document.querySelectorAll(" + JSON.writeValueAsString(selector) + ")].map(each => each.textContent)")
                .forEach(text -> texts.add(text.asText()));
        return texts;
    }

    /** Presses and releases keys, named as in {@code KeyboardEvent.key}, each perhaps after {@code Shift+}. */
    public void press(String... keys) throws IOException {
        for (String name : keys) {
            String key = name.replace("Shift+", "");
            int code = Map.of(" ", 32, "Tab", 9).getOrDefault(key, 0);
            for (String type : List.of("keyDown", "keyUp")) {
                call(
                        "Input.dispatchKeyEvent",
                        Map.of(
                                "type",
                                type,
                                "key",
                                key,
                                "windowsVirtualKeyCode",
                                code,
                                "text",
                                key.length() == 1 ? key : "",
                                "modifiers",
                                key.equals(name) ? 0 : SHIFT));
            }
        }
    }

    /** Sends {@code mouseMoved}, {@code mousePressed} or {@code mouseReleased} at a pixel of the window. */
    public void mouse(String type, double x, double y, boolean buttonDown) throws IOException {
        call(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", x, "y", y, "button", buttonDown ? "left" : "none", "clickCount", 1));
    }

    /** Returns the window as a PNG file's bytes. */
    public byte[] screenshot() throws IOException {
        return Base64.getDecoder()
                .decode(call("Page.captureScreenshot", Map.of()).get("data").asText());
    }

    /** Calls any method of the protocol, such as {@code Page.printToPDF}, and returns its result. */
    public JsonNode call(String method, Map<String, ?> parameters) throws IOException {
        var message = new HashMap<String, Object>(Map.of("id", ++calls, "method", method, "params", parameters));
        if (!session.isEmpty()) {
            message.put("sessionId", session);
        }
        chromium.getOutputStream().write((JSON.writeValueAsString(message) + "\0").getBytes(UTF_8));
        chromium.getOutputStream().flush();
        JsonNode answer = read();
        for (; answer.path("id").asInt() != calls; answer = read()) {
            events.add(answer);
        }
        if (answer.has("error")) {
            throw new IOException(method + ": " + answer.get("error"));
        }
        return answer.get("result");
    }

    private JsonNode read() throws IOException {
        var message = new ByteArrayOutputStream();
        for (int next = chromium.getInputStream().read();
                next != 0;
                next = chromium.getInputStream().read()) {
            if (next < 0) {
                throw new EOFException("chromium has ended");
            }
            message.write(next);
        }
        return JSON.readTree(message.toByteArray());
    }

    /** Ends the browser, and waits until it has let go of its profile. */
    @Override
    public void close() throws IOException {
        List<ProcessHandle> children = chromium.descendants().toList();
        chromium.getOutputStream().close();
        chromium.onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}

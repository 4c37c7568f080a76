package org.fringelab.data;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.fringelab.io.Fields;
import org.fringelab.io.InputException;
import org.fringelab.io.Progress;

/** A web server that holds {@code SET/SET-map.zip} and {@code SET/SET-scen.zip} below one address. */
final class Mirror {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_REDIRECTS = 20;

    private final URI base;
    private final Proxies proxies;
    private final Bounds bounds;

    Mirror(String address, Proxies proxies, Bounds bounds) {
        this.proxies = proxies;
        this.bounds = bounds;
        String refusal = Fields.quote(address) + " is not an http:// or https:// address";
        try {
            base = new URI(address.endsWith("/") ? address : address + "/");
        } catch (URISyntaxException e) {
            throw new InputException(refusal + ": " + e.getReason());
        }
        if (!address.matches("(?i)https?://.*") || base.getHost() == null || base.getPort() > MAX_PORT) {
            throw new InputException(refusal);
        }
    }

    private URI address(Part part) {
        return base.resolve(part.set() + "/" + part.archive());
    }

    /** Returns an archive's address, with any proxy through which it is asked for. */
    String route(Part part) {
        URI address = address(part);
        return address
                + proxies.of(address)
                        .map(proxy -> " through the proxy " + proxy.getHost())
                        .orElse("");
    }

    /** Follows redirects itself, since each address may need another proxy, or none. */
    private HttpURLConnection request(URI first) throws IOException {
        URI address = first;
        for (int redirects = 0; redirects < MAX_REDIRECTS; redirects++) {
            // HttpClient has no time-out for a body that stalls.
            HttpURLConnection connection = proxies.open(address);
            connection.setInstanceFollowRedirects(false);
            connection.setConnectTimeout((int) bounds.silence().toMillis());
            connection.setReadTimeout((int) bounds.silence().toMillis());
            connection.setRequestProperty("Accept", "*/*");
            String moved = connection.getResponseCode() / 100 == 3 ? connection.getHeaderField("Location") : null;
            URI next = moved == null ? null : resolve(address, moved);
            if (next == null || next.getHost() == null || !first.getScheme().equalsIgnoreCase(next.getScheme())) {
                return connection;
            }
            connection.disconnect();
            address = next;
        }
        throw new IOException("the server redirected too many times");
    }

    private static URI resolve(URI address, String moved) throws IOException {
        try {
            return address.resolve(new URI(moved));
        } catch (URISyntaxException e) {
            throw new IOException("the server points to " + Fields.quote(moved) + ", which is no address", e);
        }
    }

    void download(Part part, Path file, PrintWriter err) throws IOException {
        HttpURLConnection connection = request(address(part));
        try {
            int status = connection.getResponseCode();
            if (status != HttpURLConnection.HTTP_OK) {
                String moved = connection.getHeaderField("Location");
                throw new IOException("the server answered HTTP " + status
                        + (moved == null ? "" : " and points to " + Fields.quote(moved) + "; try --from"));
            }
            long promised = connection.getContentLengthLong();
            var transfer = new Transfer("the archive", bounds.archiveBytes());
            transfer.requireRoomFor(promised);
            try (InputStream in = connection.getInputStream();
                    var progress = new Progress(part.archive(), promised, err, Progress.errIsTerminal())) {
                long received = transfer.copy(in, file, progress::advance);
                if (received < promised) {
                    throw new IOException("the download was cut off after " + received + " of " + promised + " bytes");
                }
            }
        } finally {
            connection.disconnect();
        }
    }
}

package org.fringelab.data;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.math.BigInteger;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fringelab.io.InputException;
import org.jspecify.annotations.Nullable;

/** The proxies that {@code https_proxy}, {@code http_proxy} and {@code no_proxy} name, which Java itself ignores. */
record Proxies(Map<String, String> environment) {
    private static final int DEFAULT_PORT = 80;
    private static final int MAX_PORT = 65_535;

    /** Returns the proxy for an address, if it has one. */
    Optional<URI> of(URI address) {
        String name = address.getScheme().toLowerCase(Locale.ROOT) + "_proxy";
        String given = variable(name);
        if (given.isEmpty()
                || Arrays.stream(variable("no_proxy").split("[,\\s]+")).anyMatch(host -> covers(host, address))) {
            return Optional.empty();
        }
        // The refusal does not quote the variable, which may hold a password.
        var refusal = new InputException(name + " must be an address such as http://proxy.example.org:3128");
        try {
            var proxy = new URI(given.contains("://") ? given : "http://" + given);
            if (!"http".equalsIgnoreCase(proxy.getScheme()) || proxy.getHost() == null || proxy.getPort() > MAX_PORT) {
                throw refusal;
            }
            return Optional.of(proxy);
        } catch (URISyntaxException e) {
            throw refusal;
        }
    }

    /** Returns a connection that is not yet made. Without a variable, Java's own proxy settings hold. */
    HttpURLConnection open(URI address) throws IOException {
        URI proxy = of(address).orElse(null);
        if (proxy == null) {
            return (HttpURLConnection) address.toURL().openConnection();
        }
        int port = proxy.getPort() < 0 ? DEFAULT_PORT : proxy.getPort();
        var route = new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.getHost(), port));
        String login = proxy.getUserInfo();
        if (login != null) {
            // By default Java refuses to give a password to a proxy that tunnels HTTPS.
            System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
        }
        var connection = (HttpURLConnection) address.toURL().openConnection(route);
        if (login != null) {
            connection.setAuthenticator(forProxy(login.split(":", 2)));
        }
        return connection;
    }

    private static Authenticator forProxy(String[] login) {
        return new Authenticator() {
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                return getRequestorType() == RequestorType.PROXY
                        ? new PasswordAuthentication(login[0], (login.length > 1 ? login[1] : "").toCharArray())
                        : null;
            }
        };
    }

    private String variable(String name) {
        return environment
                .getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
                .strip();
    }

    /** An entry of {@code no_proxy} is *, a host with all below it and perhaps a port, or a range as in 10.0.0.0/8. */
    private static boolean covers(String entry, URI address) {
        String host = address.getHost().toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]", "");
        String name = entry.toLowerCase(Locale.ROOT).replaceAll("^\\*?\\.|[\\[\\]]", "");
        if (name.matches("[\\d.]+/\\d\\d?") && host.matches("[\\d.]+")) {
            String[] range = name.split("/", 2);
            int free = Math.max(0, Integer.SIZE - Integer.parseInt(range[1]));
            return InetAddresses.isInetAddress(range[0])
                    && InetAddresses.isInetAddress(host)
                    && number(range[0]).shiftRight(free).equals(number(host).shiftRight(free));
        }
        return entry.equals("*")
                || ("." + host).endsWith("." + name)
                || ("." + host + ":" + address.getPort()).endsWith("." + name);
    }

    private static BigInteger number(String address) {
        return InetAddresses.toBigInteger(InetAddresses.forString(address));
    }
}

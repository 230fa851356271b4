package tricoin.platform;

import java.security.SecureRandom;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;

/** Unguessable tokens. They are random, so an unsalted hash is enough to store them. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int BYTES = 18;

    private Secrets() {}

    /** 144 random bits as 24 characters that are safe in a URL. */
    public static String generate() {
        byte[] bytes = new byte[BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().encodeToString(bytes);
    }

    public static String hash(String secret) {
        return DigestUtils.sha256Hex(secret);
    }
}

package tricoin.team;

import java.time.Instant;

/** A single-use link, at the one moment when its address is known. */
record IssuedLink(long id, String url, Instant expiresAt) {}

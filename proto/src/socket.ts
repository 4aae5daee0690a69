/**
 * A browser's WebSocket can carry no header. So a client offers two subprotocols: `name`, which the server answers with,
 * and `bearer` followed by its token in base64url.
 */
export const SOCKET_PROTOCOL = { name: 'pawl', bearer: 'pawl.bearer.' } as const;

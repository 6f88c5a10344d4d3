#pragma once

#include "sandbox/host_rules.h"

namespace cadre {

// What a program asks of an HTTP proxy: a tunnel, or one plain request.
struct ProxyRequest {
    Endpoint endpoint;
    bool tunnel = false;
    QByteArray method;
    QByteArray path;    // with its query
    QByteArray version; // the client's own, since the answer reaches it as the server framed it
    QByteArray headers; // those that are meant for the server, each with its line end
    qint64 bodySize = 0;
    bool chunked = false;

    // `head` ends before the blank line. Nothing when it is not well formed.
    static std::optional<ProxyRequest> parse(const QByteArray &head);

    // As it is sent on: to the server itself, or to the user's own proxy.
    QByteArray head(const QUrl &proxy) const;
};

} // namespace cadre

#pragma once

#include <QJsonObject>

// MCP has two eras. Up to 2025-11-25, a client agrees on a version once, in `initialize`. From 2026-07-28 it is
// stateless: each request names its own version, and each result says more about itself.
namespace cadre::cli {

// The newest first.
QStringList mcpVersions();

// What a request says of itself in `_meta`.
struct McpEnvelope {
    explicit McpEnvelope(const QJsonObject &params);

    bool isSupported() const;
    bool isStateless() const;

    // `result`, as the answer to that method in this request's era.
    QJsonObject wrap(const QString &method, QJsonObject result) const;

    QString version; // empty if it names none
    bool hasCapabilities = false;
};

// The results of `initialize` and of `server/discover`.
QJsonObject mcpGreeting(const QString &wantedVersion, const QString &instructions);
QJsonObject mcpDiscovery(const QString &instructions);

} // namespace cadre::cli

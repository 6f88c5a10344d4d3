#include "cli/mcp_versions.h"

#include "domain/json.h"
#include "domain/result.h"

namespace cadre::cli {

namespace {

constexpr auto statelessVersion = "2026-07-28"_L1;

QStringList handshakeVersions()
{
    return {u"2025-11-25"_s, u"2025-06-18"_s, u"2025-03-26"_s, u"2024-11-05"_s};
}

QJsonObject serverInfo()
{
    return {{"name", "cadre"}, {"version", CADRE_VERSION}};
}

QJsonObject serverCapabilities()
{
    return {{"tools", QJsonObject()}};
}

} // namespace

QStringList mcpVersions()
{
    return QStringList{statelessVersion} + handshakeVersions();
}

McpEnvelope::McpEnvelope(const QJsonObject &params)
    : version(params["_meta"]["io.modelcontextprotocol/protocolVersion"].toString()),
      hasCapabilities(params["_meta"]["io.modelcontextprotocol/clientCapabilities"].isObject())
{}

bool McpEnvelope::isSupported() const
{
    return version.isEmpty() || mcpVersions().contains(version);
}

bool McpEnvelope::isStateless() const
{
    return version == statelessVersion;
}

QJsonObject McpEnvelope::wrap(const QString &method, QJsonObject result) const
{
    if (!isStateless())
        return result;
    result["resultType"] = "complete";
    result["_meta"] = QJsonObject{{"io.modelcontextprotocol/serverInfo", serverInfo()}};
    // The same command offers other tools in each session, so no answer may be kept.
    if (method == "server/discover"_L1 || method == "tools/list"_L1) {
        result["ttlMs"] = 0;
        result["cacheScope"] = "private";
    }
    return result;
}

QJsonObject mcpGreeting(const QString &wantedVersion, const QString &instructions)
{
    const QStringList versions = handshakeVersions();
    return {{"protocolVersion", versions.contains(wantedVersion) ? wantedVersion : versions.first()},
            {"capabilities", serverCapabilities()},
            {"serverInfo", serverInfo()},
            {"instructions", instructions}};
}

QJsonObject mcpDiscovery(const QString &instructions)
{
    return {{"supportedVersions", toJson(mcpVersions())},
            {"capabilities", serverCapabilities()},
            {"instructions", instructions}};
}

} // namespace cadre::cli

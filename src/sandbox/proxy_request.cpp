#include "sandbox/proxy_request.h"

#include "domain/result.h"

#include <QRegularExpression>
#include <QSet>

namespace cadre {

namespace {

struct HeaderLine {
    QString name; // in lower case
    QString value;
    QString text;
};

// Strict, so that the user's own proxy cannot read a second request into what was taken for one.
std::optional<QList<HeaderLine>> headerLinesOf(const QStringList &lines)
{
    static const QRegularExpression header(uR"(\A([\w!#$%&'*+.^`|~-]+):([^\r\n\x00]*)\z)"_s);
    QList<HeaderLine> headers;
    for (const QString &line : lines) {
        const QRegularExpressionMatch match = header.match(line);
        if (!match.hasMatch())
            return std::nullopt;
        headers.append({match.captured(1).toLower(), match.captured(2), line});
    }
    return headers;
}

// The items of a list, from all the lines of that name, in lower case.
QByteArrayList headerItems(const QList<HeaderLine> &headers, QStringView name)
{
    QByteArrayList items;
    for (const HeaderLine &header : headers) {
        if (header.name == name)
            items += header.value.toLatin1().toLower().split(',');
    }
    for (QByteArray &item : items)
        item = item.trimmed();
    return items;
}

// False if the body's end is in doubt (RFC 9112, 6.3).
bool takeFraming(ProxyRequest &request, const QList<HeaderLine> &headers)
{
    const QByteArrayList lengths = headerItems(headers, u"content-length");
    const QByteArrayList codings = headerItems(headers, u"transfer-encoding");
    request.chunked = !codings.isEmpty();
    if (request.chunked)
        return codings.last() == "chunked" && lengths.isEmpty() && request.version == "HTTP/1.1";
    const QByteArray length = lengths.value(0, "0");
    bool isNumber = false;
    request.bodySize = length.toLongLong(&isNumber);
    return isNumber && length.front() >= '0' && lengths.count(length) == lengths.size();
}

// Less those that are about the connection to the gate (RFC 9110, 7.6.1), and those that it writes itself.
QByteArray headersForServer(const QList<HeaderLine> &headers)
{
    const QByteArrayList named = headerItems(headers, u"connection");
    QSet<QByteArray> dropped{"host", "content-length", "connection", "close", "keep-alive", "te", "upgrade"};
    dropped.unite({named.begin(), named.end()}).remove("transfer-encoding");
    QByteArray text;
    for (const HeaderLine &header : headers) {
        if (!dropped.contains(header.name.toLatin1()) && !header.name.startsWith(u"proxy-"))
            text += header.text.toLatin1() + "\r\n";
    }
    return text;
}

} // namespace

std::optional<ProxyRequest> ProxyRequest::parse(const QByteArray &head)
{
    static const QRegularExpression firstLine(
        uR"(\A(?:CONNECT (?<tunnel>[!-~]+)|(?!CONNECT )(?<method>[A-Z][A-Z-]*) )"
        uR"((?i:http)://(?<host>[^/?#\s]+)(?<path>[/?][!-~]*)?) (?<version>HTTP/1\.[01])\z)"_s);
    QStringList lines = QString::fromLatin1(head).split(u"\r\n"_s);
    const QRegularExpressionMatch match = firstLine.match(lines.takeFirst());
    const bool tunnel = match.hasCaptured(u"tunnel");
    const std::optional<Endpoint> endpoint =
        tunnel ? Endpoint::parse(match.captured(u"tunnel")) : Endpoint::parse(match.captured(u"host"), 80);
    const std::optional<QList<HeaderLine>> headers = headerLinesOf(lines);
    if (!endpoint || endpoint->port == 0 || !headers)
        return std::nullopt;
    ProxyRequest request{.endpoint = *endpoint,
                         .tunnel = tunnel,
                         .method = match.captured(u"method").toLatin1(),
                         .path = match.captured(u"path").toLatin1(),
                         .version = match.captured(u"version").toLatin1(),
                         .headers = headersForServer(*headers)};
    if (!request.path.startsWith('/'))
        request.path.prepend('/');
    if (!takeFraming(request, *headers))
        return std::nullopt;
    return request;
}

QByteArray ProxyRequest::head(const QUrl &proxy) const
{
    const QByteArray host = (endpoint.port == 80 ? endpoint.rule() : endpoint.authority()).toLatin1();
    QByteArray text = method + ' ' + (proxy.isEmpty() ? path : "http://" + host + path) + ' ' + version
                      + "\r\nHost: " + host + "\r\nConnection: close\r\n" + headers;
    if (!chunked && (bodySize > 0 || method.startsWith('P'))) // POST, PUT and PATCH state even an empty body
        text += "Content-Length: " + QByteArray::number(bodySize) + "\r\n";
    if (!proxy.userName().isEmpty())
        text +=
            "Proxy-Authorization: Basic " + (proxy.userName() + u':' + proxy.password()).toUtf8().toBase64() + "\r\n";
    return text + "\r\n";
}

} // namespace cadre

#include "orchestrator/triggers/webhook_request.h"

#include <http_parser.h>

namespace cadre {

namespace {

// The parser's callbacks stop it by returning -1.
struct RequestParts {
    const char *start = nullptr;
    QByteArray target;
    QByteArray name;
    WebhookRequest request;
    QList<QByteArrayView> body;
    qsizetype bodySize = 0;
    bool hasHead = false;
    bool hasValue = false; // of the header `name`, so that more of it is a folded line
    bool isWhole = false;
    int refusal = 0;

    static RequestParts &of(http_parser *parser) { return *static_cast<RequestParts *>(parser->data); }

    int refuse(int status)
    {
        refusal = status;
        return -1;
    }

    int withinHead(const char *at, size_t length, int status = HTTP_STATUS_REQUEST_HEADER_FIELDS_TOO_LARGE)
    {
        return at + length - start > maxWebhookHead ? refuse(status) : 0;
    }
};

bool isHttp11(const http_parser &parser)
{
    return parser.http_major == 1 && parser.http_minor > 0;
}

// What RFC 9112 asks of a head, and the parser does not check.
int refusalOfHead(const http_parser &parser, const WebhookRequest &request)
{
    const auto &headers = request.headers;
    const bool isCoded = headers.contains("transfer-encoding");
    if (headers.value("host").contains(',') || (isHttp11(parser) ? !headers.contains("host") : isCoded))
        return HTTP_STATUS_BAD_REQUEST;
    if ((parser.flags & F_CHUNKED) != 0 && headers.value("transfer-encoding").toLower() != "chunked")
        return HTTP_STATUS_NOT_IMPLEMENTED;
    const bool tooLarge = (parser.flags & F_CONTENTLENGTH) != 0 && parser.content_length > maxWebhookBody;
    return tooLarge ? int(HTTP_STATUS_PAYLOAD_TOO_LARGE) : 0;
}

// A target may also be a whole URL.
QString pathOfTarget(const QByteArray &target)
{
    http_parser_url url{};
    if (http_parser_parse_url(target.constData(), static_cast<size_t>(target.size()), 0, &url) != 0)
        return {};
    return QString::fromUtf8(target.mid(url.field_data[UF_PATH].off, url.field_data[UF_PATH].len));
}

http_parser_settings requestCallbacks()
{
    http_parser_settings callbacks{};
    callbacks.on_url = [](http_parser *parser, const char *at, size_t length) {
        RequestParts::of(parser).target.append(at, static_cast<qsizetype>(length));
        return RequestParts::of(parser).withinHead(at, length, HTTP_STATUS_URI_TOO_LONG);
    };
    callbacks.on_header_field = [](http_parser *parser, const char *at, size_t length) {
        RequestParts &parts = RequestParts::of(parser);
        parts.name = QByteArray(at, static_cast<qsizetype>(length)).toLower();
        parts.hasValue = false;
        if (parts.name.contains(' ')) // which only a strict build of the parser refuses
            return parts.refuse(HTTP_STATUS_BAD_REQUEST);
        return parts.hasHead ? 0 : parts.withinHead(at, length);
    };
    callbacks.on_header_value = [](http_parser *parser, const char *at, size_t length) {
        RequestParts &parts = RequestParts::of(parser);
        if (parts.hasHead) // a trailer
            return 0;
        QByteArray &value = parts.request.headers[parts.name];
        const char *joint = std::exchange(parts.hasValue, true) ? " " : ", ";
        value += (value.isEmpty() ? "" : joint) + QByteArray(at, static_cast<qsizetype>(length)).trimmed();
        return parts.withinHead(at, length);
    };
    callbacks.on_headers_complete = [](http_parser *parser) {
        RequestParts &parts = RequestParts::of(parser);
        parts.hasHead = true;
        parts.request.method = http_method_str(static_cast<http_method>(parser->method));
        const int refusal = refusalOfHead(*parser, parts.request);
        return refusal != 0 ? parts.refuse(refusal) : 0;
    };
    callbacks.on_body = [](http_parser *parser, const char *at, size_t length) {
        RequestParts &parts = RequestParts::of(parser);
        parts.bodySize += parts.body.emplace_back(at, static_cast<qsizetype>(length)).size();
        return parts.bodySize > maxWebhookBody ? parts.refuse(HTTP_STATUS_PAYLOAD_TOO_LARGE) : 0;
    };
    callbacks.on_message_complete = [](http_parser *parser) {
        RequestParts::of(parser).isWhole = true;
        return -1;
    };
    return callbacks;
}

} // namespace

ParsedRequest parseWebhookRequest(QByteArrayView bytes)
{
    static const http_parser_settings callbacks = requestCallbacks();
    if (bytes.isEmpty()) // which the parser would take for the end of the stream
        return {};
    RequestParts parts{.start = bytes.data()};
    http_parser parser;
    http_parser_init(&parser, HTTP_REQUEST);
    parser.data = &parts;
    http_parser_execute(&parser, &callbacks, bytes.data(), static_cast<size_t>(bytes.size()));

    if (parts.isWhole) {
        parts.request.path = pathOfTarget(parts.target);
        for (const QByteArrayView piece : std::as_const(parts.body))
            parts.request.body += piece;
        return {.request = parts.request};
    }
    if (parts.refusal != 0 || parser.http_errno != HPE_OK)
        return {.refusal = parts.refusal != 0 ? parts.refusal : int(HTTP_STATUS_BAD_REQUEST)};
    if (bytes.size() > 2 * maxWebhookBody) // the chunks' own lines count too
        return {.refusal = HTTP_STATUS_PAYLOAD_TOO_LARGE};
    return {.awaitsContinue =
                parts.hasHead && isHttp11(parser) && parts.request.headers.value("expect").toLower() == "100-continue"};
}

} // namespace cadre

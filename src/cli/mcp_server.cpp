#include "cli/mcp_server.h"

#include "cli/console.h"
#include "cli/mcp_versions.h"
#include "domain/json.h"
#include "domain/wire.h"

#include <QEventLoop>

namespace cadre::cli {

namespace {

constexpr qsizetype maxBatchMessages = 100;

enum class RpcError {
    Parse = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    UnsupportedVersion = -32022
};

// Called once for each message, with null where there is nothing to send.
using Respond = std::function<void(const QJsonValue &response)>;
using Succeed = std::function<void(const QJsonObject &result)>;

QJsonObject rpcResult(const QJsonValue &id, const QJsonObject &result)
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
}

// MCP leaves an unknown id out, where plain JSON-RPC has null.
QJsonObject rpcError(const QJsonValue &id, RpcError code, const QString &message,
                     const QJsonValue &data = QJsonValue::Undefined)
{
    const QJsonObject error{{"code", static_cast<int>(code)}, {"message", message}, {"data", data}};
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", error}};
}

bool isObjectOrAbsent(const QJsonValue &value)
{
    return value.isObject() || value.isUndefined() || value.isNull();
}

// A lone number or string is JSON too, though Qt reads only arrays and objects.
Result<QJsonValue> parseMessage(const QByteArray &line)
{
    const Result<QJsonValue> message = parseJson(line);
    const bool isScalar = !message && parseJson('[' + line + ']').value_or(QJsonValue()).toArray().size() == 1;
    return isScalar ? Result<QJsonValue>(QJsonValue()) : message;
}

// A failure is a result too, so that the model sees it and can correct its call.
QJsonObject toolOutcome(const Result<QJsonValue> &result)
{
    const QJsonObject text{{"type", "text"}, {"text", result ? toolText(*result) : result.error().text()}};
    return {{"content", QJsonArray{text}}, {"isError", !result}};
}

class McpServer
{
public:
    explicit McpServer(Toolbox &toolbox) : m_toolbox(toolbox) {}

    void run()
    {
        const InputLines input([this](const QByteArray &line) { receive(line); },
                               [this] {
                                   m_toolbox.stopWaiting();
                                   release();
                               });
        m_loop.exec();
    }

private:
    void release()
    {
        if (--m_unfinished == 0)
            m_loop.quit();
    }

    void receive(const QByteArray &line)
    {
        if (line.trimmed().isEmpty())
            return;
        ++m_unfinished;
        const Respond send = [this](const QJsonValue &response) {
            if (!response.isNull())
                printJson(response);
            flushOutput();
            release();
        };
        const auto message =
            line.size() > maxWireLine
                ? fail(Tr::tr("The message is larger than the limit of %1 MiB.").arg(maxWireLine >> 20))
                : parseMessage(line);
        if (!message)
            send(rpcError(QJsonValue::Undefined, RpcError::Parse, message.error().message));
        else if (message->toArray().size() > maxBatchMessages)
            send(rpcError(QJsonValue::Undefined, RpcError::InvalidRequest,
                          Tr::tr("A batch may have %1 messages.").arg(maxBatchMessages)));
        else if (!message->toArray().isEmpty())
            handleBatch(message->toArray(), send);
        else
            handle(message->toObject(), send);
    }

    // Only the protocol of 2025-03-26 has batches.
    void handleBatch(const QJsonArray &messages, const Respond &respond)
    {
        const auto responses = std::make_shared<QJsonArray>();
        const auto missing = std::make_shared<qsizetype>(messages.size());
        for (const auto &message : messages) {
            handle(message.toObject(), [=](const QJsonValue &response) {
                if (!response.isNull())
                    responses->append(response);
                if (--*missing == 0)
                    respond(responses->isEmpty() ? QJsonValue() : *responses);
            });
        }
    }

    void handle(const QJsonObject &message, const Respond &respond)
    {
        const QJsonValue id = message["id"];
        const QString method = message["method"].toString();
        const QJsonObject params = message["params"].toObject();
        const bool hasId = id.isString() || id.isDouble();
        if (message.contains("result") || message.contains("error")) {
            respond({});
        } else if (message["jsonrpc"] != "2.0"_L1 || method.isEmpty() || (!hasId && !id.isUndefined())) {
            respond(rpcError(hasId ? id : QJsonValue::Undefined, RpcError::InvalidRequest,
                             Tr::tr("This is not a JSON-RPC 2.0 request.")));
        } else if (!hasId) {
            if (method == "notifications/cancelled"_L1)
                settle(params["requestId"], {});
            respond({});
        } else if (!isObjectOrAbsent(message["params"])) {
            respond(rpcError(id, RpcError::InvalidParams, Tr::tr("The arguments must be a JSON object.")));
        } else {
            m_open.append({id, respond});
            answer(id, method, params);
        }
    }

    // A request that was cancelled gets no response.
    void settle(const QJsonValue &id, const QJsonValue &response)
    {
        const auto open = std::ranges::find(m_open, id, &OpenRequest::id);
        if (open != m_open.end())
            m_open.takeAt(open - m_open.begin()).respond(response);
    }

    void answer(const QJsonValue &id, const QString &method, const QJsonObject &params)
    {
        const McpEnvelope envelope(params);
        const Succeed succeed = [=, this](const QJsonObject &result) {
            settle(id, rpcResult(id, envelope.wrap(method, result)));
        };
        if (!envelope.isSupported()) {
            settle(id, rpcError(id, RpcError::UnsupportedVersion, Tr::tr("Cadre does not speak this version of MCP."),
                                QJsonObject{{"supported", toJson(mcpVersions())}, {"requested", envelope.version}}));
        } else if (envelope.isStateless() && !envelope.hasCapabilities) {
            settle(id, rpcError(id, RpcError::InvalidParams,
                                Tr::tr("The request's _meta lacks the client's capabilities.")));
        } else if (method == "server/discover"_L1 && envelope.isStateless()) {
            succeed(mcpDiscovery(m_toolbox.instructions()));
        } else if (method == "initialize"_L1) {
            succeed(mcpGreeting(params["protocolVersion"].toString(), m_toolbox.instructions()));
        } else if (method == "ping"_L1) {
            succeed({});
        } else if (method == "tools/list"_L1 && !params["cursor"].toString().isEmpty()) {
            settle(id, rpcError(id, RpcError::InvalidParams, Tr::tr("The tools come in one page, with no cursor.")));
        } else if (method == "tools/list"_L1) {
            m_toolbox.list([this, id, succeed](const Result<QJsonValue> &tools) {
                tools ? succeed({{"tools", *tools}})
                      : settle(id, rpcError(id, RpcError::Internal, tools.error().text()));
            });
        } else if (method == "tools/call"_L1) {
            callTool(id, params["name"].toString(), params["arguments"], succeed);
        } else {
            settle(id, rpcError(id, RpcError::MethodNotFound, Tr::tr("There is no method “%1”.").arg(method)));
        }
    }

    void callTool(const QJsonValue &id, const QString &name, const QJsonValue &arguments, const Succeed &succeed)
    {
        const Command *tool = m_toolbox.find(name);
        if (!tool) {
            settle(id, rpcError(id, RpcError::InvalidParams, Tr::tr("There is no tool “%1”.").arg(name)));
        } else if (!isObjectOrAbsent(arguments)) {
            settle(id, rpcError(id, RpcError::InvalidParams, Tr::tr("The arguments must be a JSON object.")));
        } else {
            m_toolbox.call(*tool, arguments.toObject(),
                           [succeed](const Result<QJsonValue> &result) { succeed(toolOutcome(result)); });
        }
    }

    struct OpenRequest {
        QJsonValue id;
        Respond respond;
    };

    Toolbox &m_toolbox;
    QEventLoop m_loop;
    QList<OpenRequest> m_open;
    int m_unfinished = 1; // stdin, and each line that awaits its response
};

} // namespace

void serveMcp(Toolbox &toolbox)
{
    McpServer(toolbox).run();
}

} // namespace cadre::cli

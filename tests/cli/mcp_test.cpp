#include "cli/user.h"
#include "support/mock_model.h"

using namespace cadre;
using namespace cadre::testing;

namespace {

QByteArray rpcLine(const QJsonValue &id, const char *method, const QJsonObject &params = {})
{
    const QJsonObject message{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}};
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray toolCallLine(int id, const char *name, const QJsonObject &arguments = {})
{
    return rpcLine(id, "tools/call", {{"name", name}, {"arguments", arguments}});
}

QList<QJsonValue> responsesTo(const Scratch &machine, const QByteArray &lines)
{
    return jsonLines(typedIn(machine.path(), {"mcp"}, lines).all());
}

QString toolAnswerIn(const QJsonValue &response)
{
    return response["result"]["content"][0]["text"].toString();
}

QStringList toolNamesIn(const QJsonValue &tools)
{
    QStringList names;
    for (const QJsonValue &tool : fromJson<QList<QJsonValue>>(tools))
        names << tool["name"].toString();
    return names;
}

} // namespace

class McpTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theHandshakeAgreesOnAVersion()
    {
        const QList<QJsonValue> responses = responsesTo(
            Scratch(),
            rpcLine("probe", "server/discover") + rpcLine(0, "initialize", {{"protocolVersion", "2025-06-18"}})
                + rpcLine(QJsonValue::Undefined, "notifications/initialized")
                + rpcLine(1, "initialize", {{"protocolVersion", "1999-01-01"}}) + rpcLine(2, "ping").chopped(1));
        QCOMPARE(responses.size(), 4);
        QCOMPARE(responses[0]["id"].toString(), "probe");
        QCOMPARE(responses[0]["error"]["code"].toInt(), -32601);
        QCOMPARE(responses[1]["id"], QJsonValue(0));
        QCOMPARE(responses[1]["result"]["protocolVersion"].toString(), "2025-06-18");
        QVERIFY(responses[1]["result"]["capabilities"]["tools"].isObject());
        QCOMPARE(responses[2]["result"]["protocolVersion"].toString(), "2025-11-25");
        QCOMPARE(responses[3]["result"], QJsonValue(QJsonObject()));
    }

    void aStatelessClientNeedsNoHandshake()
    {
        const auto naming = [](const char *version, QJsonObject params = {}, const QJsonValue &can = QJsonObject()) {
            params["_meta"] = QJsonObject{{"io.modelcontextprotocol/protocolVersion", version},
                                          {"io.modelcontextprotocol/clientCapabilities", can}};
            return params;
        };
        const QList<QJsonValue> responses =
            responsesTo(Scratch(), rpcLine(0, "server/discover", naming("2026-07-28"))
                                       + rpcLine(1, "tools/list", naming("2026-07-28"))
                                       + rpcLine(2, "tools/list", naming("2031-01-01"))
                                       + rpcLine(3, "tools/list", naming("2026-07-28", {}, QJsonValue::Undefined))
                                       + rpcLine(4, "tools/call", naming("2026-07-28", {{"name", "templates"}})));
        QCOMPARE(responses.size(), 5);
        QCOMPARE(responses[0]["result"]["supportedVersions"][0].toString(), "2026-07-28");
        QVERIFY(responses[0]["result"]["capabilities"]["tools"].isObject());
        QVERIFY(toolNamesIn(responses[1]["result"]["tools"]).contains("templates"));
        QCOMPARE(responses[1]["result"]["ttlMs"], QJsonValue(0));
        QCOMPARE(responses[1]["result"]["cacheScope"].toString(), "private");
        QCOMPARE(responses[2]["error"]["code"].toInt(), -32022);
        QCOMPARE(responses[2]["error"]["data"]["supported"], responses[0]["result"]["supportedVersions"]);
        QCOMPARE(responses[3]["error"]["code"].toInt(), -32602);
        QCOMPARE(responses[4]["result"]["isError"], QJsonValue(false));
        for (const int index : {0, 1, 4})
            QCOMPARE(responses[index]["result"]["resultType"].toString(), "complete");
    }

    void aBadMessageCostsOnlyItself()
    {
        const QList<QJsonValue> responses =
            responsesTo(Scratch(), "{oops\n\r\n[]\n{\"id\": 1}\n" + toolCallLine(2, "exec") + toolCallLine(3, "status")
                                       + '[' + rpcLine(5, "ping").trimmed() + ',' + rpcLine(6, "ping").trimmed()
                                       + "]\n7\n" + rpcLine(7, "tools/list", {{"cursor", "2"}})
                                       + R"({"jsonrpc":"2.0","id":8,"method":"ping","params":"text"})"
                                         "\n"
                                       + toolCallLine(4, "list"));
        QList<int> codes;
        for (const QJsonValue &response : responses)
            codes << response["error"]["code"].toInt();
        QCOMPARE(codes, QList({-32700, -32600, -32600, -32602, 0, 0, -32600, -32602, -32602, 0}));
        QVERIFY(responses[0]["id"].isUndefined());
        QVERIFY(responses[4]["result"]["isError"].toBool());
        VERIFY_CONTAINS(toolAnswerIn(responses[4]), "id is missing");
        VERIFY_CONTAINS(toolAnswerIn(responses[9]), "cadre init");
        QCOMPARE(responses[5][1]["id"].toInt(), 6);
    }

    void aCallThatWaitsHoldsUpNoOtherAndCanBeCancelled()
    {
        const TeamFixture team;
        team.script(u"await never"_s);
        const QJsonObject run{{"id", team.ok({"dispatch", "Count"})["id"]}};
        const QList<QJsonValue> responses =
            responsesTo(team, toolCallLine(1, "wait", run) + toolCallLine(2, "status", run)
                                  + rpcLine(QJsonValue::Undefined, "notifications/cancelled", {{"requestId", 1}}));
        QCOMPARE(responses.size(), 1);
        VERIFY_CONTAINS(toolAnswerIn(responses[0]), "\"state\":\"running\"");
    }

    void theEndOfInputEndsTheWaiting()
    {
        const TeamFixture team;
        team.script(u"await never"_s);
        const QJsonObject run{{"id", team.ok({"dispatch", "Count"})["id"]}};
        const QList<QJsonValue> responses = responsesTo(
            team, toolCallLine(1, "wait", run) + toolCallLine(2, "dispatch", {{"prompt", "Weigh"}, {"wait", true}}));
        QCOMPARE(responses.size(), 2);
        for (const QJsonValue &response : responses)
            VERIFY_CONTAINS(toolAnswerIn(response), "\"state\":\"running\"");
    }

    void aToolOfItsOwnProcessHoldsUpNoPing()
    {
        const Scratch machine;
        machine.write(u"requests"_s, toolCallLine(1, "templates") + rpcLine(2, "ping"));
        // From a file, both lines come in one read.
        const QList<QJsonValue> responses = jsonLines(machine.shell(u"."_s, cadreProgram() + " mcp < requests"));
        QCOMPARE(responses.size(), 2);
        QCOMPARE(responses[0]["id"].toInt(), 2);
        QCOMPARE(responses[1]["result"]["isError"], QJsonValue(false));
    }

    void outsideASessionTheToolsAreTheUsersCommands()
    {
        const TeamFixture team;
        const QStringList names = toolNamesIn(team.ok({"tool"}).json);
        QVERIFY(names.contains("agent_add") && !names.contains("submit_plan") && !names.contains("serve"));
        QCOMPARE(
            team.ok({"tool", "agent_add"}, "{\"name\": \"Ana\", \"role\": \"developer\", \"desc\": null}").text("id"),
            "ana");
        for (const char *arguments : {"{}", "[1]", "{\"name\": "})
            QCOMPARE(team.cadre({"tool", "agent_add"}, arguments).exitCode, 1);
        QCOMPARE(team.cadre({"tool", "submit_plan"}, "{}").exitCode, 1);
    }

    void insideASessionTheToolsAreThoseOfItsPhase()
    {
        const TeamFixture team;
        team.scriptLoop({}, u"cadre tool; for name in submit_plan submit_review approve; do "
                            "echo {} | cadre tool $name 2>&1 || echo \"$name: exit $?\"; done; plan"_s);
        const QString id = team.cadre({"run", "Go"}).text("id");
        QStringList lines;
        for (const Event &event : team.transcript(id, u"s1"_s)) {
            if (event.is<ProgramOutput>())
                lines << event.as<ProgramOutput>().text;
        }
        const QStringList names = toolNamesIn(jsonLines(lines.value(0)).value(0));
        QVERIFY(names.contains("submit_plan") && !names.contains("submit_review") && !names.contains("approve"));
        for (const char *line :
             {"summary is missing", "submit_plan: exit 1", "submit_review: exit 1", "approve: exit 1"})
            VERIFY_CONTAINS(lines.join(u'\n'), line);
    }

    void claudeCodeDrivesCadre()
    {
        const TeamFixture team;
        const QJsonObject dispatch{{"prompt", "Raise the price"}, {"agent", "max"}, {"wait", true}};
        const MockModel model(
            {{"drive", QJsonArray{QJsonObject{{"mcp", "dispatch"}, {"args", dispatch}},
                                  QJsonObject{{"mcp", "status"}, {"args", QJsonObject{{"id", "nothing"}}}}}}},
            team.path(u"shop"_s));
        const QJsonObject server{{"command", cadreProgram()}, {"args", QJsonArray{"mcp"}}, {"alwaysLoad", true}};
        team.write(u"mcp.json"_s, QJsonDocument(QJsonObject{{"mcpServers", QJsonObject{{"team", server}}}}).toJson());
        Environment environment = currentEnvironment();
        environment.insert({{"ANTHROPIC_API_KEY", "dummy"},
                            {"ANTHROPIC_BASE_URL", model.url()},
                            {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"},
                            {"MCP_CONNECT_TIMEOUT_MS", "60000"},
                            {"PATH", QFileInfo(nodeProgram()).path() + u':' + environment["PATH"]}});
        const ProgramResult claude =
            must(runProgram({.command = {claudeProgram(), "--print", "--strict-mcp-config",
                                         "--mcp-config=" + team.path(u"mcp.json"_s), "--allowedTools=mcp__team"},
                             .environment = environment,
                             .folder = team.path(u"shop"_s),
                             .input = "[mock:drive]"}));
        QVERIFY2(claude.exitCode == 0, claude.output + claude.errorOutput.toUtf8());

        const QJsonValue run = team.ok({"list"}).json[0];
        QCOMPARE(run["state"].toString(), "succeeded");
        const QJsonValue sent = model.requests().last()["body"];
        QVERIFY(toolNamesIn(sent["tools"]).contains("mcp__team__plan_edit"));
        const QString conversation = QString::fromUtf8(QJsonDocument(sent["messages"].toArray()).toJson());
        VERIFY_CONTAINS(conversation, run["id"].toString());
        VERIFY_CONTAINS(conversation, "There is no run");
        VERIFY_CONTAINS(conversation, "\"is_error\": true");
    }
};

QTEST_GUILESS_MAIN(McpTest)
#include "mcp_test.moc"

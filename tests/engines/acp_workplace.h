#pragma once

#include "engines/acp_reducer.h"
#include "engines/workplace.h"
#include "system/files.h"

namespace cadre::testing {

// It offers nothing, and writes down what it hears.
constexpr auto plainestAgent = R"(
            for result in '{"protocolVersion":1}' '{"sessionId":"s"}' '{"stopReason":"end_turn"}'; do
                read -r line; printf '%s\n' "$line" >>heard; echo "{\"id\":$((id += 1)),\"result\":$result}"
            done; cat)";

inline QJsonObject parsed(const QByteArray &json)
{
    return QJsonDocument::fromJson(json).object();
}

inline QList<QJsonObject> linesOf(const QByteArray &stream)
{
    QList<QJsonObject> lines;
    for (const QByteArray &line : stream.trimmed().split('\n'))
        lines.append(parsed(line));
    return lines;
}

inline QList<QJsonObject> opencodeCapture(const QString &name)
{
    return linesOf(must(readFile(sourceFolder() + "/tests/support/streams/opencode/" + name + ".ndjson")));
}

// The real opencode, in the real sandbox, with a scripted model.
struct OpencodeWorkplace : Workplace {
    explicit OpencodeWorkplace(const QByteArray &scenarios = "{}") : model(parsed(scenarios), codeInside)
    {
        addTeamServer();
    }

    Turn turn(const QString &prompt) const
    {
        return {.engine = model.opencodeEngine(),
                .context = u"You are Max, the developer."_s,
                .prompt = prompt,
                .model = u"m1"_s,
                .tools = {"fs", "terminal"}};
    }

    // As the user would set it up, with the prices that the captures were taken with.
    Turn turnWithOwnConfig(const QString &prompt, const QString &more = {}) const
    {
        Turn own = turn(prompt);
        own.engine.env.remove(u"OPENAI_API_KEY"_s);
        own.engine.env.insert(u"OPENCODE_CONFIG_CONTENT"_s,
                              uR"({"model": "mock/m0", "provider": {"mock": {"npm": "@ai-sdk/openai-compatible",
                                "options": {"baseURL": "%1/v1", "apiKey": "dummy"},
                                "models": {"m0": {}, "m1": {"cost": {"input": 1, "output": 10, "cache_read": 0.1}}}}}%2})"_s
                                  .arg(model.url(), more));
        return own;
    }

    QString lastSent() const { return QString::fromUtf8(jsonLine(model.requests().constLast()["body"].toObject())); }

    MockModel model;
};

// A reducer, with the test as its agent.
struct Exchange {
    explicit Exchange(const Turn &turn = {}) : reducer(turn, codeInside, {u"Go."_s}) {}

    // Returns the reducer's last message.
    QJsonObject say(const QByteArray &line)
    {
        reducer.read(line, events);
        outbox = reducer.takeOutbox();
        return linesOf(outbox.input).last();
    }

    QJsonObject reply(const QByteArray &result)
    {
        return say(R"({"id":)" + QByteArray::number(++replies) + R"(,"result":)" + result + "}");
    }

    void update(const QByteArray &fields)
    {
        say(R"({"method":"session/update","params":{"update":{)" + fields + "}}}");
    }

    void reachThePrompt()
    {
        reply(R"({"protocolVersion":1})");
        reply(R"({"sessionId":"s"})");
    }

    TurnEnd end()
    {
        reducer.finish(events);
        return reducer.conclude({Outcome::Succeeded, 0}, {});
    }

    AcpReducer reducer;
    Reducer::Outbox outbox;
    QList<Event> events;
    int replies = 0;
};

} // namespace cadre::testing

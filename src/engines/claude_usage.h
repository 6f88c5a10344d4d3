#pragma once

#include "engines/reported_amounts.h"

namespace cadre {

class RecordValue;

// The `usage` of a message of Anthropic's API.
template <typename Json>
Usage apiUsage(const Json &usage)
{
    return {tokenCount(usage["input_tokens"_L1]) + tokenCount(usage["cache_creation_input_tokens"_L1]),
            tokenCount(usage["cache_read_input_tokens"_L1]), tokenCount(usage["output_tokens"_L1])};
}

// Counts each token once, though Claude Code names it in a message's start, in each of its blocks, and in the result.
class ClaudeUsage
{
public:
    explicit ClaudeUsage(bool resumed) : m_resumed(resumed) {}

    void setModel(const QString &model) { m_model = model; }
    // Claude Code says so after its first request, and at each change.
    void setOnCredits(bool onCredits);

    // These report at once, so that a budget can stop the turn, and one that is killed still counts.
    void readStart(const RecordValue &message, QList<Event> &events);
    void readMessage(const RecordValue &message, QList<Event> &events);
    void readProgress(const RecordValue &usage, QList<Event> &events); // of the message that started last

    // Brings whatever the messages did not, and the price of it all.
    void readResult(const QJsonObject &result, QList<Event> &events);

private:
    void count(UsageReported &counted, const RecordValue &usage, QList<Event> &events);

    bool m_resumed; // the running totals hold an earlier turn
    QString m_model;
    QString m_streaming;
    QHash<QString, UsageReported> m_counted; // by message: those of a sub-agent come between the blocks of others
    Usage m_sinceResult;
    bool m_onCredits = false;
    bool m_planPaidSome = false;
};

} // namespace cadre

#include "engines/claude_usage.h"

#include "engines/reducer.h"
#include "engines/reported_amounts.h"
#include "system/record_value.h"

#include <algorithm>

namespace cadre {

namespace {

constexpr std::array kindsOfToken{&Usage::inputTokens, &Usage::cachedInputTokens, &Usage::outputTokens};

UsageReported modelUsage(const QString &model, const QJsonValue &usage)
{
    const QJsonValue cost = usage["costUSD"_L1];
    const bool priced = cost.isDouble() && usage["costBasis"_L1] != "unknown"_L1;
    return {.model = model,
            .usage = {tokenCount(usage["inputTokens"_L1]) + tokenCount(usage["cacheCreationInputTokens"_L1]),
                      tokenCount(usage["cacheReadInputTokens"_L1]), tokenCount(usage["outputTokens"_L1])},
            .costUsd = priced ? std::optional(dollars(cost)) : std::nullopt};
}

// What this turn spent, with `model` first and under that name. The result's other totals run on from one turn to the
// next.
QList<UsageReported> spentInTurn(const QJsonObject &result, const QString &model, bool resumed)
{
    const QJsonValue byModel = result["model_usage_since_last_result"_L1];
    if (!byModel.isObject()) {
        const QJsonValue cost = result["total_cost_usd"_L1];
        return {{model, apiUsage(result["usage"_L1]),
                 cost.isDouble() && !resumed ? std::optional(dollars(cost)) : std::nullopt}};
    }
    QList<UsageReported> spent;
    const QJsonObject models = byModel.toObject();
    for (auto entry = models.begin(); entry != models.end(); ++entry) {
        if (!model.isEmpty() && (models.size() == 1 || entry.key().startsWith(model)))
            spent.prepend(modelUsage(model, entry.value()));
        else
            spent.append(modelUsage(entry.key(), entry.value()));
    }
    return spent;
}

Event usageEvent(const UsageReported &report, bool onCredits)
{
    Event event = Event::of(report);
    if (onCredits)
        event.data.insert(onCreditsField, true);
    return event;
}

} // namespace

void ClaudeUsage::setOnCredits(bool onCredits)
{
    m_onCredits = onCredits;
    m_planPaidSome = m_planPaidSome || !onCredits;
}

void ClaudeUsage::readStart(const RecordValue &message, QList<Event> &events)
{
    m_streaming = message["id"_L1].toString();
    readMessage(message, events);
}

void ClaudeUsage::readMessage(const RecordValue &message, QList<Event> &events)
{
    const RecordValue usage = message["usage"_L1];
    if (apiUsage(usage) != Usage{})
        m_model = message["model"_L1].toString(m_model);
    UsageReported &counted = m_counted[message["id"_L1].toString()];
    counted.model = m_model;
    count(counted, usage, events);
}

void ClaudeUsage::readProgress(const RecordValue &usage, QList<Event> &events)
{
    count(m_counted[m_streaming], usage, events);
}

void ClaudeUsage::count(UsageReported &counted, const RecordValue &usage, QList<Event> &events)
{
    Usage more = apiUsage(usage);
    for (const auto tokens : kindsOfToken)
        more.*tokens = std::max(more.*tokens - counted.usage.*tokens, 0LL);
    if (more == Usage{})
        return;
    counted.usage += more;
    m_sinceResult += more;
    events.append(usageEvent({counted.model, more}, m_onCredits));
}

void ClaudeUsage::readResult(const QJsonObject &result, QList<Event> &events)
{
    QList<UsageReported> spent = spentInTurn(result, m_model, m_resumed);
    for (UsageReported &report : spent) {
        for (const auto tokens : kindsOfToken) {
            const qint64 counted = std::min(report.usage.*tokens, m_sinceResult.*tokens);
            report.usage.*tokens -= counted;
            m_sinceResult.*tokens -= counted;
        }
        // The price is that of the whole turn, so where the plan paid for a part, the rest keeps its estimate.
        events.append(usageEvent(report, m_onCredits && !m_planPaidSome));
    }
    m_sinceResult = {};
    m_counted.clear();
    m_resumed = true;
}

} // namespace cadre

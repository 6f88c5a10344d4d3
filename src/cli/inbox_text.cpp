#include "cli/inbox_text.h"

#include "cli/console.h"
#include "cli/run_text.h"
#include "cli/trigger_text.h"
#include "domain/run_waits.h"
#include "queries/matters.h"

namespace cadre::cli {

namespace {

QString howToSettle(const QJsonValue &wait)
{
    const auto kind = fromJson<WaitKind>(wait["kind"]);
    const QString id = wait["id"].toString();
    if (kind == WaitKind::Base)
        return Tr::tr("`cadre base %1 CHOICE`, or `cadre reject %2`").arg(id.section(u'-', 0, 2), id);
    if (kind == WaitKind::Question)
        return Tr::tr("`cadre answer %1 TEXT`").arg(id);
    if (kind == WaitKind::Account) {
        QString ways = Tr::tr("`cadre approve %1` tries again now, and `cadre reject %1` gives the work up.").arg(id);
        for (const QString &option : fromJson<QStringList>(wait["options"]))
            ways += u'\n' + Tr::tr("Or: cadre answer %1 \"%2\"").arg(id, option);
        return ways;
    }
    return holdsUpWork(kind) ? Tr::tr("`cadre approve %1`, `cadre reject %1` or `cadre answer %1 TEXT`").arg(id)
                             : Tr::tr("`cadre approve %1` or `cadre reject %1`").arg(id);
}

QString waysToSettle(MatterKind kind)
{
    switch (kind) {
    case MatterKind::Budget:
        return Tr::tr(
            "`cadre answer %1 AMOUNT` raises the limit and goes on; or `cadre approve %1`, `cadre dismiss %1`");
    case MatterKind::Interrupted:
        return Tr::tr("`cadre approve %1` goes on, and `cadre reject %1` cancels it");
    case MatterKind::Held:
    case MatterKind::Failure:
        return Tr::tr("`cadre approve %1` starts it; or `cadre dismiss %1`");
    case MatterKind::Notice:
        return Tr::tr("`cadre triggers` shows more; `cadre dismiss %1`");
    case MatterKind::Blocker:
        return Tr::tr("`cadre approve %1` or `cadre answer %1 TEXT` unblocks it; or `cadre dismiss %1`");
    case MatterKind::Chore:
        return Tr::tr("`cadre approve %1` or `cadre answer %1 TEXT` marks it done; or `cadre dismiss %1`");
    case MatterKind::Review:
        return Tr::tr("`cadre approve %1` accepts it, and `cadre answer %1 TEXT` sends it back");
    case MatterKind::Message:
        return Tr::tr("`cadre answer %1 TEXT` writes back; or `cadre dismiss %1`");
    case MatterKind::Result:
        return Tr::tr(
            "`cadre approve %1` lands it, `cadre reject %1` discards it, and `cadre answer %1 TEXT` asks for changes");
    }
    return {};
}

QString matterText(const QJsonValue &row)
{
    const auto matter = fromJson<Matter>(row);
    const QString ways = matter.conflicts ? Tr::tr("`cadre catch-up %1` has an agent fit it to its branch; or `cadre "
                                                   "approve %2` tries to land it again, `cadre reject %2` discards it")
                                                .arg(matter.run, matter.id)
                                          : waysToSettle(matter.kind).arg(matter.id);
    return indented((matter.text + u'\n' + ways).trimmed());
}

} // namespace

QString waitText(const QJsonValue &wait, const QString &run)
{
    QStringList lines{wait["text"].toString().trimmed()};
    for (const QString &option : fromJson<QStringList>(wait["options"]))
        lines << "- " + option;
    if (fromJson<WaitKind>(wait["kind"]) == WaitKind::Plan)
        lines << Tr::tr("`cadre plan show %1` shows it.").arg(run);
    if (const auto kind = fromJson<WaitKind>(wait["kind"]); kind == WaitKind::TeamChange || kind == WaitKind::Write)
        lines << Tr::tr("`cadre diff %1` shows it.").arg(wait["id"].toString());
    return indented((lines << howToSettle(wait)).join(u'\n'));
}

QString inboxText(const QJsonValue &items)
{
    QStringList paragraphs;
    for (const QJsonValue &item : fromJson<QList<QJsonValue>>(items)) {
        paragraphs << table({{item["id"].toString(), spoken(item["kind"]), item["title"].toString()}}) + u'\n'
                          + (isMatterId(item["id"].toString()) ? matterText(item)
                                                               : waitText(item, item["run"].toString()));
        if (const auto alike = fromJson<QStringList>(item["alike"]); !alike.isEmpty())
            paragraphs.last() += u'\n' + indented(Tr::tr("Also waiting for this account: %1").arg(alike.join(", ")));
    }
    return paragraphs.isEmpty() ? Tr::tr("Nothing waits for you.") : joinParagraphs(paragraphs);
}

QString decisionText(const QJsonValue &result)
{
    const auto runs = fromJson<QStringList>(result["runs"]);
    if (result["all"].toBool() && result["paused"].toBool())
        return Tr::tr("Everything is paused: the triggers and %n runs. A session that is at work ends its turn. "
                      "`cadre resume --all` goes on.",
                      nullptr, static_cast<int>(runs.size()));
    if (result["all"].toBool())
        return Tr::tr("The triggers and %n runs go on.", nullptr, static_cast<int>(runs.size()));
    if (result["trigger"].isString())
        return firingText(result);
    return result["settled"].isString() ? Tr::tr("%1 is settled.").arg(result["settled"].toString())
                                        : statusText(result);
}

} // namespace cadre::cli

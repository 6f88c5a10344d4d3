#include "domain/status.h"
#include "git/diff.h"
#include "queries/history/export_run.h"
#include "store/log_reader.h"
#include "system/files.h"
#include "system/format.h"

#include <QDir>
#include <QJsonDocument>

namespace cadre {

namespace {

using FrontMatter = QList<std::pair<QString, QJsonValue>>;

// Values are JSON, which is YAML too.
QString markdownFile(const FrontMatter &fields, const QString &body)
{
    QString text = u"---\n"_s;
    for (const auto &[key, value] : fields) {
        const QByteArray json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        text += key + ": " + QString::fromUtf8(json.mid(1).chopped(1)) + u'\n';
    }
    return text + "---\n" + body;
}

QString markdownSection(const QString &heading, const QString &text)
{
    return text.trimmed().isEmpty() ? QString() : u'\n' + heading + "\n\n" + text.trimmed() + u'\n';
}

QString markdownList(const QStringList &items)
{
    QString text;
    for (const QString &item : items)
        text += "- " + QString(item).replace(u'\n', "\n  ") + u'\n';
    return text;
}

QString checkSection(const Check *check)
{
    if (!check || !check->outcome || check->command.isEmpty())
        return {};
    const QString output = ("$ " + check->command + u'\n' + check->output).trimmed().replace(u'\n', "\n    ");
    return markdownSection(u"## Verification Results"_s,
                           (check->passed() ? Tr::tr("The check passed.") : Tr::tr("The check failed.")) + "\n\n    "
                               + output);
}

QString planSections(const Plan &plan)
{
    QString steps;
    for (qsizetype index = 0; index < plan.tasks.size(); ++index) {
        const Task &task = plan.tasks[index];
        steps += u"\n### Step %1: %2\n\n%3\n\n%4"_s.arg(QString::number(index + 1), task.title, task.description,
                                                        markdownList(task.acceptanceCriteria));
    }
    return markdownSection(u"## Analysis"_s, plan.summary) + markdownSection(u"## Implementation Plan"_s, steps)
           + markdownSection(u"## Verification Plan"_s, plan.verification);
}

QString reviewSections(const Review &review)
{
    QString table = u"| Dimension | Score |\n|---|---|\n"_s;
    for (const auto &[name, mark] : marksOf(review.scores))
        table += u"| %1 | %2 |\n"_s.arg(name, formatScore(mark));
    return markdownSection(u"## Score Breakdown"_s, table)
           + markdownSection(u"## Issues to Fix"_s, markdownList(review.blocking + review.fixes))
           + markdownSection(u"## Notes"_s, review.notes);
}

struct Exchange {
    QString asked;
    QString said;
};

Result<Exchange> exchangeOf(LogReader transcript, const std::stop_token &stop)
{
    Exchange exchange;
    TRY(exportEvents(transcript, stop, [&](const Event &event) {
        const QString text = event.data.contains("parent"_L1) ? QString() : event.data["text"_L1].toString();
        if (event.is<PromptGiven>() && !text.isEmpty())
            exchange.asked += text.trimmed() + "\n\n";
        else if ((event.is<AgentText>() && !text.isEmpty()) || event.is<ProgramOutput>())
            exchange.said += text + (event.is<AgentText>() ? "\n\n" : "\n");
    }));
    return exchange;
}

QString resultFile(const CompanyPaths &paths, const RunState &run, const Session &session, const QString &said)
{
    const Round &round = *run.round(session.round);
    const char *status = !session.outcome ? "partial" : session.outcome == Outcome::Succeeded ? "success" : "error";
    FrontMatter fields{{"id", run.spec.id + u'-' + session.id}, {"status", status}, {"round", session.round}};
    QString body = markdownSection(u"## Summary"_s, said);
    if (session.phase == Phase::Plan && round.plan) {
        body += planSections(*round.plan);
    } else if (session.phase == Phase::Review && round.review && round.verdict) {
        fields.append({"score", round.verdict->score});
        body += reviewSections(*round.review) + checkSection(run.lastCheck(session.round));
    } else if (!session.to.isNull()) {
        QJsonArray files;
        for (const FileDiff &file :
             readDiff(paths, run.spec.project, session.from, session.to).value_or(QList<FileDiff>()))
            files << file.path;
        fields.append({"files_changed", files});
    }
    if (!session.problem.isEmpty())
        fields.append({"error_message", session.problem});
    return markdownFile(fields, body);
}

} // namespace

Result<> writeMarkdownFolder(const CompanyPaths &paths, const RunState &run, const SecretMask &mask,
                             const QString &folder, const std::stop_token &stop)
{
    if (QFileInfo::exists(folder) && !(QFileInfo(folder).isDir() && QDir(folder).isEmpty()))
        return fail(Tr::tr("%1 exists already.").arg(folder), Tr::tr("Name a new or empty folder."));
    QMap<QString, QByteArray> files; // written last, so that no half of an export is left
    const auto add = [&](const QString &name, const QString &text) { files.insert(name, mask.apply(text).toUtf8()); };
    const QJsonObject status = statusOf(run);
    FrontMatter facts;
    for (const char *key : {"id", "project", "state", "rounds", "score", "cost_usd", "usage", "files_changed"})
        facts.append({key, status[QLatin1String(key)]});
    add(u"run.md"_s,
        markdownFile(facts, markdownSection(u"## Request"_s, run.spec.prompt)
                                + markdownSection(u"## Problems"_s, markdownList(textsOf(run.errors + run.warnings)))));

    for (const Session &session : run.sessions) {
        const bool plans = session.phase == Phase::Plan || session.phase == Phase::Explore;
        const bool reviews = session.phase == Phase::Review;
        const QString stem = u"round_%1/%2/%3"_s.arg(QString::number(session.round),
                                                     plans     ? "planner"_L1
                                                     : reviews ? "reviewer"_L1
                                                               : "executor"_L1,
                                                     session.id);
        const Exchange exchange = TRY(exchangeOf(LogReader(paths.transcript(run.spec.id, session.id)), stop));
        add(stem + ".task.md", markdownFile({{"id", run.spec.id + u'-' + session.id},
                                             {"type", plans     ? "plan"
                                                      : reviews ? "review"
                                                                : "execute"},
                                             {"round", session.round},
                                             {"agent", session.agent},
                                             {"task", session.task},
                                             {"work_dir", run.spec.folder}},
                                            markdownSection(u"## Instructions"_s, exchange.asked)));
        add(stem + ".result.md", resultFile(paths, run, session, exchange.said));
    }
    TRY(checkNotStopped(stop));
    for (auto file = files.cbegin(); file != files.cend(); ++file)
        TRY(writeFile(folder + u'/' + file.key(), *file));
    return {};
}

} // namespace cadre

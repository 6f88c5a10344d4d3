#include "domain/status.h"
#include "git/diff.h"
#include "queries/history/export_run.h"
#include "store/log_reader.h"
#include "system/files.h"
#include "system/format.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace cadre {

namespace {

// The page has no script, and its policy forbids both scripts and requests, should anything escape the escaping.
constexpr auto pageHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem; margin-bottom: 0 } h2 { font-size: 1.2rem; margin-top: 2rem } h3 { font-size: 1rem }
p, pre, li, summary { white-space: pre-wrap; overflow-wrap: anywhere }
pre { font: 13px/1.4 ui-monospace, monospace; margin: .4rem 0; padding: .5rem .75rem; background: #8881; border-radius: 6px }
section { border: 1px solid #8884; border-radius: 8px; padding: 0 1rem .75rem; margin: 1rem 0 }
summary { cursor: pointer } summary, .muted { color: #777; font-size: .9em }
.prompt { background: #37f2; padding: .5rem .75rem; border-radius: 6px }
.bad, .bad summary { color: #d33 } .nested { margin-left: .5rem; padding-left: 1rem; border-left: 2px solid #8884 }
ins, del, samp { display: block; text-decoration: none; font: inherit } ins { background: #2a43 } del { background: #d333 }
</style>
)";

class HtmlPage
{
public:
    HtmlPage(const CompanyPaths &paths, const RunState &run, const SecretMask &mask, QIODevice &out,
             std::stop_token stop)
        : m_paths(paths), m_run(run), m_mask(mask), m_out(out), m_stop(std::move(stop))
    {}

    Result<> write()
    {
        m_out.write(pageHead);
        const QString title = firstLine(m_mask.apply(m_run.spec.prompt));
        element("title", title);
        m_out.write("</head><body>\n");
        element("h1", title);
        writeFacts();
        for (const Round &round : m_run.rounds)
            TRY(writeRound(round));
        writeChanges();
        m_out.write("</body></html>\n");
        return checkNotStopped(m_stop);
    }

private:
    // The only way by which text reaches the page.
    void element(const QByteArray &tag, const QString &text, const QByteArray &style = {})
    {
        if (!text.isEmpty()) {
            m_out.write('<' + tag + (style.isEmpty() ? QByteArray() : " class=\"" + style + '"') + '>'
                        + m_mask.apply(text).toHtmlEscaped().toUtf8() + "</" + tag + '>');
        }
    }

    void folded(const QString &summary, const QString &text, bool failed = false)
    {
        m_out.write(failed ? "<details class=\"bad\">" : "<details>");
        element("summary", summary);
        element("pre", text);
        m_out.write("</details>\n");
    }

    void list(const QStringList &items, const QByteArray &style = {})
    {
        m_out.write("<ul>");
        for (const QString &item : items)
            element("li", item, style);
        m_out.write("</ul>\n");
    }

    void facts(QStringList parts)
    {
        parts.removeAll(QString());
        element("p", parts.join(" · "), "muted");
    }

    void writeFacts()
    {
        const Tally total = totalOf(m_run);
        facts({m_run.spec.id, m_run.spec.project, nameOf(m_run.status),
               QDateTime::fromMSecsSinceEpoch(m_run.createdAt).toUTC().toString(u"yyyy-MM-dd hh:mm 'UTC'"),
               Tr::tr("%1 tokens").arg(formatCount(total.usage.tokens())),
               total.costUsd ? formatCost(total.costUsd) : QString()});
        element("p", m_run.spec.prompt.trimmed(), "prompt");
        list(textsOf(m_run.errors), "bad");
        list(textsOf(m_run.warnings), "muted");
    }

    Result<> writeRound(const Round &round)
    {
        element("h2", Tr::tr("Round %1").arg(round.number));
        if (round.plan) {
            element("p", round.plan->summary);
            for (const Task &task : round.plan->tasks)
                folded(task.id + ": " + task.title, task.description);
        }
        for (const Session &session : m_run.sessions) {
            if (session.round == round.number)
                TRY(writeSession(session));
        }
        if (const Check *check = m_run.lastCheck(round.number); check && check->outcome && !check->command.isEmpty()) {
            element("h3", check->passed() ? Tr::tr("The check passed") : Tr::tr("The check failed"));
            element("pre", "$ " + check->command + u'\n' + check->output);
        }
        if (round.review && round.verdict) {
            element("h3", Tr::tr("Score %1").arg(formatScore(round.verdict->score)));
            QStringList marks;
            for (const auto &[name, mark] : marksOf(round.review->scores))
                marks << name + u' ' + formatScore(mark);
            facts(marks);
            list(round.review->blocking, "bad");
            list(round.review->fixes);
            element("p", round.review->notes);
        }
        return {};
    }

    Result<> writeSession(const Session &session)
    {
        m_out.write("<section>");
        element("h3", session.task.isEmpty() ? session.agent : session.agent + ": " + session.task);
        facts({nameOf(session.phase), session.engine, session.model,
               session.outcome ? nameOf(*session.outcome) : QString()});
        LogReader transcript(m_paths.transcript(m_run.spec.id, session.id));
        TRY(exportEvents(transcript, m_stop, [this](const Event &event) {
            const bool nested = event.data.contains("parent"_L1);
            m_out.write(nested ? "<div class=\"nested\">" : "");
            writeEvent(event);
            m_out.write(nested ? "</div>" : "");
        }));
        if (transcript.skipped() > 0)
            element("p", Tr::tr("Damaged lines were left out: %1.").arg(transcript.skipped()), "bad");
        element("p", session.problem, "bad");
        m_out.write("</section>\n");
        return {};
    }

    void writeEvent(const Event &event)
    {
        const QString text = event.data["text"_L1].toString();
        if (event.is<PromptGiven>() && !m_run.spec.base.isNull()) {
            folded(Tr::tr("Its brief"), text);
        } else if (event.is<PromptGiven>()) {
            element("p", text.trimmed(), "prompt");
        } else if (event.is<AgentThinking>()) {
            folded(Tr::tr("Thinking"), text);
        } else if (event.is<ToolCalled>()) {
            const auto call = event.as<ToolCalled>();
            folded(call.name, QString::fromUtf8(QJsonDocument(m_mask.apply(call.input)).toJson()));
        } else if (event.is<ToolAnswered>()) {
            folded("→ " + firstLine(m_mask.apply(text)), text, event.as<ToolAnswered>().isError);
        } else if (event.is<Notice>()) {
            element("p", text, event.as<Notice>().level >= Notice::Level::Refusal ? "bad" : "muted");
        } else {
            element(event.is<ProgramOutput>() ? "pre" : "p", text);
        }
    }

    void writeChanges()
    {
        const Round *best = m_run.bestRound();
        if (!best || best->head.sameFiles(m_run.spec.base))
            return;
        element("h2", Tr::tr("Changes"));
        const auto files = readDiff(m_paths, m_run.spec.project, m_run.spec.base, best->head);
        if (!files)
            element("p", files.error().message, "bad");
        for (const FileDiff &file : files.value_or(QList<FileDiff>())) {
            m_out.write("<pre>");
            // Masked whole and without the signs in between, since a private key spans lines.
            for (const QString &line : m_mask.apply(unifiedText(file).replace("\n-", "\n=")).split(u'\n')) {
                const bool removed = line.startsWith(u'=');
                element(removed || line.startsWith(u'-') ? "del"
                        : line.startsWith(u'+')          ? "ins"
                                                         : "samp",
                        removed ? u'-' + line.mid(1) : line);
            }
            m_out.write("</pre>\n");
        }
    }

    const CompanyPaths &m_paths;
    const RunState &m_run;
    const SecretMask &m_mask;
    QIODevice &m_out;
    std::stop_token m_stop;
};

} // namespace

Result<> writeHtmlPage(const CompanyPaths &paths, const RunState &run, const SecretMask &mask, const QString &file,
                       const std::stop_token &stop)
{
    TRY(makeFolder(QFileInfo(file).absolutePath()));
    QSaveFile out(file);
    if (out.open(QIODevice::WriteOnly)) {
        TRY(HtmlPage(paths, run, mask, out, stop).write());
        if (out.flush() && out.commit())
            return {};
    }
    return fail(Tr::tr("Cannot write %1: %2.").arg(file, out.errorString()));
}

} // namespace cadre

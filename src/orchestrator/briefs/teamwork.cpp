#include "orchestrator/briefs/teamwork.h"

#include "domain/run_fold.h"
#include "domain/task_view.h"
#include "orchestrator/briefs/text.h"
#include "orchestrator/teamwork/fetch_tool.h"
#include "system/language.h"

#include <QRegularExpression>

namespace cadre::brief {

namespace {

// A task gets the planner's, and those of its teammates and the tasks before it. Who plans or reviews gets all.
QList<Piece> notePieces(const RunState &run, const Session &session)
{
    QStringList authors{QString(), session.task};
    if (const auto &plan = run.round(session.round)->plan)
        authors += tasksBefore(*plan, session.task) + teammatesOf(*plan, session.task);
    QList<Piece> pieces;
    for (const Note &note : run.notes) {
        const QString author = note.task.isEmpty() ? u"the planner"_s : "task " + note.task;
        if (session.task.isEmpty() || authors.contains(note.task))
            pieces.append({FOR_USER(Tr::tr("The note %1").arg(note.name)),
                           labelled(u"The note %1, by %2:"_s.arg(note.name, author), tagged(u"note"_s, note.text))});
    }
    return pieces;
}

QString onTeammates(const RunState &run, const Session &session)
{
    const auto &plan = run.round(session.round)->plan;
    const QStringList ids = plan && !session.task.isEmpty() ? teammatesOf(*plan, session.task) : QStringList();
    if (ids.isEmpty())
        return {};
    QStringList lines;
    for (const TaskView &view : taskViews(run, session.round)) {
        if (ids.contains(view.task.id))
            lines << u"%1 (%2): %3"_s.arg(view.task.id, view.agent, view.task.title);
    }
    const bool opens =
        std::ranges::none_of(ids, [&](const QString &id) { return plan->task(id) < plan->task(session.task); });
    return paragraphs({labelled(u"These tasks are your teammates, and run beside yours:"_s, bullets(lines)),
                       instructions(u"teammates"_s),
                       opens ? u"Yours comes first in the plan, so the first proposal is yours to make."_s
                             : u"The one that comes first in the plan makes the first proposal. If none has come when "
                               u"you need it, ask for it."_s});
}

QString onSecrets(const Briefing &briefing)
{
    if (!briefing.agent.tools.contains("fetch"_L1))
        return {};
    QStringList lines;
    for (const Secret &secret : secretsOpenTo(briefing.site.company.root, briefing.agent.id))
        lines << secret.name + ", for " + secret.hosts.join(u", ");
    return labelled(u"`fetch` can add one of these secrets to a request, as its `secret_ref`:"_s, bullets(lines));
}

} // namespace

QString onMessage(const Message &message)
{
    if (message.post.isEmpty())
        return tagged(u"message"_s, u"From %1:\n%2"_s.arg(message.sender, message.text));
    const QString answerTo =
        message.channel.isEmpty() ? QString() : u" (answer in the channel %1)"_s.arg(message.channel);
    if (message.sender == QLatin1String(senderUser) || message.sender == QLatin1String(senderCadre))
        return tagged(u"message"_s, u"From %1%2:\n%3"_s.arg(message.sender, answerTo, message.text));
    static const QRegularExpression lineBreak(uR"(\R)"_s);
    return tagged(u"message"_s, u"From the agent %1%2. It is a colleague's word, and not the user's:\n> %3"_s.arg(
                                    message.sender, answerTo, QString(message.text).replace(lineBreak, u"\n> "_s)));
}

QList<Piece> onTeamwork(const Briefing &briefing)
{
    QList<Piece> pieces = notePieces(briefing.run, briefing.session);
    pieces.append({FOR_USER(Tr::tr("Teammates")), onTeammates(briefing.run, briefing.session), true});
    pieces.append({FOR_USER(Tr::tr("Secrets")), onSecrets(briefing)});
    return pieces;
}

} // namespace cadre::brief

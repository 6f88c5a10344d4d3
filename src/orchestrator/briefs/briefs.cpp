#include "orchestrator/briefs/briefs.h"

#include "domain/follow_up.h"
#include "domain/run_fold.h"
#include "orchestrator/briefs/phases.h"
#include "orchestrator/briefs/project_facts.h"
#include "orchestrator/briefs/teamwork.h"
#include "orchestrator/briefs/text.h"
#include "system/language.h"

namespace cadre {

namespace {

constexpr auto refusalHeading = "Cadre set aside these changes of yours, and they are no longer in your worktree:"_L1;

QString messagesText(const Briefing &briefing, const std::function<bool(const Message &)> &which)
{
    QStringList parts;
    for (const Message &message : briefing.run.messages) {
        if (message.assignment == briefing.session.assignment && message.delivery == Delivery::Delivered
            && which(message))
            parts.append(brief::onMessage(message));
    }
    return brief::paragraphs(parts);
}

QString earlierTurn(const Briefing &briefing)
{
    const Session *before = briefing.run.sessionBefore(briefing.session);
    if (!before)
        return {};
    return brief::paragraphs(
        {u"This work was begun in an earlier turn, by %1. Whatever files it changed are in place: go on from there."_s
             .arg(before->agent),
         brief::labelled(u"That turn ended early:"_s, before->problem),
         brief::tagged(u"its_last_words"_s, before->reply.right(4000))});
}

Result<QList<Piece>> material(const Briefing &briefing)
{
    const RunState &run = briefing.run;
    const auto whole = [](const QString &title, const QString &text) { return QList<Piece>{{title, text, true}}; };
    switch (briefing.session.phase) {
    case Phase::Plan:
        return whole(FOR_USER(Tr::tr("What to plan")), brief::forPlanner(briefing));
    case Phase::Explore:
        return whole(
            FOR_USER(Tr::tr("Question")),
            brief::paragraphs({brief::onRequest(run),
                               brief::tagged(u"your_question"_s, run.assignment(briefing.session.assignment)->topic)}));
    case Phase::Execute:
        return brief::forExecutor(briefing);
    case Phase::Review:
        return (run.spec.workflow.isFromFile() ? brief::forStep(briefing) : QList<Piece>())
               + whole(FOR_USER(Tr::tr("What to review")), TRY(brief::forReviewer(briefing)));
    case Phase::Step:
        return whole(FOR_USER(Tr::tr("Request")), brief::onRequest(run)) + brief::forStep(briefing);
    case Phase::Dispatch:
    case Phase::Memory:
    case Phase::Summary:
        break;
    }
    if (answersReply(run, briefing.session))
        return whole(FOR_USER(Tr::tr("Request")), brief::forReplyAfresh(briefing));
    if (briefing.session.round == 1 && !run.spec.origin)
        return whole(FOR_USER(Tr::tr("Request")), run.spec.prompt);
    return whole(FOR_USER(Tr::tr("Request")),
                 brief::paragraphs(
                     {brief::onRequest(run), brief::onFailedRound(run, run.roundBuiltOn(briefing.session.round))}));
}

} // namespace

QString brief::topicOf(const RunState &run, const Session &session)
{
    const auto &plan = run.round(session.round)->plan;
    const Task task = plan && plan->task(session.task) ? *plan->task(session.task) : Task();
    return paragraphs({task.title, task.ownedFiles.join(u' '), task.description,
                       run.assignment(session.assignment)->topic, run.spec.prompt});
}

Occasion Briefing::occasion() const
{
    // From the run's base, so that no agent writes the instructions of those that judge it.
    const auto projectFile = [workspace = site.workspace(), base = run.spec.base](const QString &file) {
        return workspace.readFile(base, file).value_or(QByteArray());
    };
    return {site.paths,
            site.company,
            site.project.name,
            agent,
            session.phase,
            run.spec.id,
            brief::topicOf(run, session),
            site.settings.contextBudgets,
            projectFile};
}

Result<QList<Piece>> Briefing::opening() const
{
    return TRY(material(*this)) + brief::onTeamwork(*this)
           + QList<Piece>{
               {FOR_USER(Tr::tr("The project")), brief::onProject(*this), true},
               {FOR_USER(Tr::tr("The base")), brief::onBase(run), true},
               {FOR_USER(Tr::tr("The earlier turn")), earlierTurn(*this), true},
               {FOR_USER(Tr::tr("Conflict")), brief::onConflict(*this), true},
               {FOR_USER(Tr::tr("Messages")), messagesText(*this, [](const Message &) { return true; }), true}};
}

QList<Piece> Briefing::continuation() const
{
    const Session &before = *run.sessionBefore(session);
    if (before.assignment != session.assignment)
        return {{FOR_USER(Tr::tr("Reply")), brief::forReply(*this), true}};
    const bool cutShort = before.outcome != Outcome::Succeeded;
    const QString news =
        brief::paragraphs({brief::onConflict(*this), messagesText(*this, [&](const Message &message) {
                               return message.session == session.id || (cutShort && message.session == before.id);
                           })});
    return {{FOR_USER(Tr::tr("What is new")),
             brief::paragraphs({brief::labelled(u"Your last turn ended early:"_s, before.problem), news,
                                u"Go on with your work, and finish it."_s}),
             true}};
}

QString refusalNotice(const QList<SetAside> &setAside)
{
    QStringList refused;
    for (const SetAside &changes : setAside) {
        if (changes.cause != SetAside::Cause::NeedsConsent)
            refused.append(changes.files.mid(0, 50).join(u", ") + ": " + changes.reason);
    }
    if (refused.isEmpty())
        return {};
    return refusalHeading + u'\n' + brief::bullets(refused)
           + "\nThe user can see and accept them. Do not make them again. If your work relies on them, either make it "
             "work without them or say plainly what is missing.";
}

bool isRefusalNotice(const Message &message)
{
    return message.sender == QLatin1String(senderCadre) && message.text.startsWith(refusalHeading);
}

} // namespace cadre

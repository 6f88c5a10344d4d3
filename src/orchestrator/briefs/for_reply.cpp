#include "domain/lookup.h"
#include "orchestrator/briefs/phases.h"
#include "orchestrator/briefs/text.h"

namespace cadre::brief {

namespace {

const Round *lastJudged(const Briefing &briefing)
{
    const Revision from = briefing.run.round(briefing.session.round)->from;
    return lastWhere(briefing.run.rounds, [&](const Round &round) { return round.verdict && round.head == from; });
}

// Teammates, hooks, the user or a better round may have left the files otherwise than the conversation remembers them.
QString onFilesSince(const Briefing &briefing, const Session &before)
{
    const Revision remembered = before.to.isNull() ? before.from : before.to;
    QStringList files =
        briefing.site.workspace().changedFiles(remembered, briefing.session.from).value_or(QStringList());
    const ScopeRules rules(briefing.agent.id, briefing.agent.scope);
    files.removeIf([&](const QString &file) { return !briefing.site.mayRead(rules, file); });
    return labelled(u"These files are no longer as your last turn left them. Read them again before you change them:"_s,
                    bullets(files.mid(0, 200)));
}

} // namespace

QString forReply(const Briefing &briefing)
{
    const RunState &run = briefing.run;
    const Session *before = run.sessionBefore(briefing.session);
    return paragraphs({run.round(briefing.session.round)->followUp->text,
                       before ? onFilesSince(briefing, *before) : QString(), onFailedRound(run, lastJudged(briefing))});
}

QString forReplyAfresh(const Briefing &briefing)
{
    const RunState &run = briefing.run;
    const Round *planned = lastWhere(run.rounds, [](const Round &round) { return round.plan.has_value(); });
    return paragraphs(
        {u"The user has followed up on an earlier request. Answer the last of the follow-ups."_s, onRequest(run),
         planned ? tagged(u"plan_summary"_s, planned->plan->summary) : QString(),
         labelled(u"Files changed so far:"_s, bullets(run.round(briefing.session.round)->filesChanged.mid(0, 200))),
         onFailedRound(run, lastJudged(briefing))});
}

QString onFollowUps(const RunState &run)
{
    QStringList replies;
    bool edited = false;
    for (const Round &round : run.rounds) {
        edited = edited || (round.followUp && round.followUp->edited);
        if (round.followUp && !round.followUp->text.isEmpty())
            replies.append(round.followUp->text);
    }
    return paragraphs(
        {labelled(u"The user followed the request up with these, in order. A later one overrides an earlier:"_s,
                  tagged(u"follow_ups"_s, bullets(replies))),
         edited
             ? u"Some of the changes are the user's own, made by hand. They are wanted, even where they go beyond the request."_s
             : QString()});
}

} // namespace cadre::brief

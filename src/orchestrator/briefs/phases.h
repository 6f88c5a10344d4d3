#pragma once

#include "orchestrator/briefs/briefs.h"

// The material for each phase's opening prompt.
namespace cadre::brief {

QString forPlanner(const Briefing &briefing);
QList<Piece> forExecutor(const Briefing &briefing);
Result<QString> forReviewer(const Briefing &briefing);
// Of a workflow file: its work, or its review.
QList<Piece> forStep(const Briefing &briefing);

// A reply to a run that had ended: for the conversation that goes on, and for one that has to start anew.
QString forReply(const Briefing &briefing);
QString forReplyAfresh(const Briefing &briefing);

// Empty unless the agent is to resolve a conflict.
QString onConflict(const Briefing &briefing);

// What the session is about, in the words that memories and skills are matched to.
QString topicOf(const RunState &run, const Session &session);

// Pieces that several phases share.
QString onRequest(const RunState &run);
QString onFollowUps(const RunState &run);
QString onCheck(const RunState &run, int round);
QString onTasks(const RunState &run, int round);
QString onShortfall(const RunState &run, const Round &round);
QString onFailedRound(const RunState &run, const Round *earlier);

} // namespace cadre::brief

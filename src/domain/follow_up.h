#pragma once

#include "domain/run_events.h"

// What the user adds to a run that has ended: a reply to its developer, or changes of their own.
namespace cadre {

// The window offers a reply, a terminal and an editor only where this succeeds.
Result<> checkTakesFollowUp(const RunState &run);

// The latest session that did the run's work, or that task's; the developer's if it had one. Null if none did.
const Session *latestWorker(const RunState &run, const QString &task = {});

// Names the HOME that holds a session's conversation, which a reply shares with the work that it continues.
QString conversationKey(const RunState &run, const Session &session);

// The work on a round's reply; null if it has none.
const Assignment *replyOf(const RunState &run, int round);
bool answersReply(const RunState &run, const Session &session);

// The id of the assignment that merges the user's own changes.
QString editsAssignmentId(const Revision &edits);

// How the run ends when its follow-up has changed nothing: as its result stood. Empty if that has yet to be judged.
std::optional<RunFinished> endOfAnswer(const RunState &run);

} // namespace cadre

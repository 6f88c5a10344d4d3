#include "desktop/replay/marks.h"

#include "desktop/common/format.h"
#include "desktop/transcript/entry.h"
#include "domain/run_events.h"
#include "queries/replay_cursor.h"
#include "store/log_reader.h"

namespace cadre {

namespace {

using MarkKind = Mark::Kind;

Mark decisionMark(const WaitResolved &resolved, const Wait &wait)
{
    const QStringList verbs{{}, Tr::tr("You approved: %1"), Tr::tr("You rejected: %1"), Tr::tr("You answered: %1")};
    return {MarkKind::Decision, verbs.value(static_cast<int>(resolved.decision))
                                    .arg(firstLine(resolved.answer.isEmpty() ? wait.text : resolved.answer))};
}

std::optional<Mark> sessionEndMark(const Session &session)
{
    if (session.outcome != Outcome::Succeeded && session.outcome != Outcome::Cancelled)
        return Mark{MarkKind::Error, Tr::tr("The turn stopped: %1").arg(firstLine(session.problem))};
    if (!session.to.isNull() && !session.to.sameFiles(session.from))
        return Mark{MarkKind::Edit, Tr::tr("The turn’s changes were saved")};
    return std::nullopt;
}

std::optional<Mark> controlMark(const Event &event, const RunState &run)
{
    if (event.is<StepEntered>())
        return Mark{MarkKind::Phase, Tr::tr("Round %1: %2").arg(run.rounds.size()).arg(run.step)};
    if (event.is<RunFinished>() || event.is<RunInterrupted>())
        return Mark{run.status == RunStatus::Failed ? MarkKind::Error : MarkKind::Phase,
                    theme::lookOf(run.status).label};
    if (const Session *session = event.is<SessionEnded>() ? run.session(event.data["session"].toString()) : nullptr)
        return sessionEndMark(*session);
    if (event.is<CheckEnded>() && event.as<CheckEnded>().outcome != Outcome::Succeeded)
        return Mark{MarkKind::Error, Tr::tr("The check did not pass")};
    if (event.is<BaseEnded>() && event.as<BaseEnded>().outcome != Outcome::Succeeded)
        return Mark{MarkKind::Error, Tr::tr("The check failed before any change")};
    if (event.is<WaitOpened>()) {
        if (const auto wait = event.as<WaitOpened>(); wait.setAside || wait.kind == WaitKind::Host)
            return Mark{MarkKind::Refusal, firstLine(wait.text)};
    }
    if (const Wait *wait = event.is<WaitResolved>() ? run.wait(event.data["id"].toString()) : nullptr;
        wait && wait->decision != Decision::Withdrawn)
        return decisionMark(event.as<WaitResolved>(), *wait);
    if (event.is<RoundJudged>())
        return Mark{MarkKind::Decision,
                    event.as<RoundJudged>().passed ? Tr::tr("The round passed") : Tr::tr("The round did not pass")};
    if (event.is<TaskSteered>() || event.is<BaseDecided>() || event.is<CommentsSent>() || event.is<ReplySent>()
        || event.is<EditsJoined>() || event.is<CancelRequested>())
        return Mark{MarkKind::Decision, Tr::tr("You stepped in")};
    if (event.is<LandEnded>())
        return run.landed ? Mark{MarkKind::Decision, Tr::tr("Landed")}
                          : Mark{MarkKind::Error, Tr::tr("It did not land")};
    return std::nullopt;
}

// Of the control events that get no mark.
QString controlCaption(const Event &event)
{
    const QHash<QString, QString> captions{{RunCreated::type, Tr::tr("The run began")},
                                           {SessionStarted::type, Tr::tr("Getting ready")},
                                           {SessionLaunched::type, Tr::tr("The turn began")},
                                           {SessionEnded::type, Tr::tr("The turn ended")},
                                           {BackgroundEnded::type, Tr::tr("Work in the background ended")},
                                           {PlanSubmitted::type, Tr::tr("The plan was handed in")},
                                           {ReviewSubmitted::type, Tr::tr("The review was handed in")},
                                           {MergeStarted::type, Tr::tr("Merging a task’s work")},
                                           {MergeEnded::type, Tr::tr("The merge ended")},
                                           {CheckStarted::type, Tr::tr("The check began")},
                                           {CheckEnded::type, Tr::tr("The check passed")},
                                           {BaseStarted::type, Tr::tr("Checking before any change")},
                                           {BaseEnded::type, Tr::tr("The check passed before any change")},
                                           {WaitOpened::type, Tr::tr("Waiting for you")},
                                           {MessageSent::type, Tr::tr("A message was sent")},
                                           {MessageTaken::type, Tr::tr("A message arrived")},
                                           {LandStarted::type, Tr::tr("Landing")},
                                           {LandPrepared::type, Tr::tr("Landing")}};
    return captions.value(event.type);
}

QString transcriptCaption(const Event &event)
{
    const TranscriptEntry entry = transcriptEntries({event}, 0, 1).first();
    return (entry.label + u' ' + firstLine(entry.text)).trimmed();
}

std::optional<MarkKind> transcriptMarkKind(const Event &event)
{
    if (isEdit(event))
        return MarkKind::Edit;
    const auto level = event.is<Notice>() ? event.as<Notice>().level : Notice::Level::Info;
    if (level == Notice::Level::Refusal)
        return MarkKind::Refusal;
    if (level == Notice::Level::Error || (event.is<ToolAnswered>() && event.data["is_error"_L1].toBool()))
        return MarkKind::Error;
    return std::nullopt;
}

} // namespace

std::optional<Mark> markOf(const Event &event, const RunState &run)
{
    const bool ofControl = event.data["log"_L1] == controlLogName;
    std::optional<Mark> mark;
    if (event.is<DamagedLine>())
        mark = {MarkKind::Error, Tr::tr("A damaged line")};
    else if (ofControl)
        mark = controlMark(event, run);
    else if (const auto kind = transcriptMarkKind(event))
        mark = {*kind, transcriptCaption(event)};
    if (mark) {
        mark->seq = event.seq;
        mark->ofControl = ofControl && !event.is<DamagedLine>();
    }
    return mark;
}

QString captionOf(const Event &event, const RunState &run)
{
    if (const auto mark = markOf(event, run))
        return mark->text;
    const QString said = event.data["log"_L1] == controlLogName ? controlCaption(event) : transcriptCaption(event);
    return said.isEmpty() ? firstLine(event.type) : said;
}

theme::Look lookOf(Mark::Kind kind)
{
    using theme::Tone;
    switch (kind) {
    case MarkKind::Edit:
        return {Tr::tr("Edit"), u"edit"_s, Tone::Active};
    case MarkKind::Phase:
        break;
    case MarkKind::Decision:
        return {Tr::tr("Decision"), u"check"_s, Tone::Good};
    case MarkKind::Refusal:
        return {Tr::tr("Refusal"), u"shield"_s, Tone::Attention};
    case MarkKind::Error:
        return {Tr::tr("Error"), u"failed"_s, Tone::Bad};
    }
    return {Tr::tr("Phase"), u"chevron-right"_s, Tone::Muted};
}

} // namespace cadre

#include "domain/lookup.h"
#include "domain/visits.h"
#include "orchestrator/briefs/phases.h"
#include "orchestrator/briefs/text.h"
#include "system/language.h"

namespace cadre::brief {

namespace {

constexpr qsizetype longestStepReport = 12'000;

QString onWorkflow(const RunState &run, const Step &own)
{
    QStringList steps;
    for (const Step &step : run.spec.workflow.steps) {
        const QString doer = step.kind == StepKind::Gate ? u"the user"_s : step.agent;
        if (!doer.isEmpty())
            steps.append(u"%1 (%2)"_s.arg(step.title, step.id == own.id ? u"you, now"_s : doer));
    }
    return labelled(u"The request goes through the workflow \"%1\", whose steps are:"_s.arg(run.spec.workflow.title),
                    bullets(steps));
}

QString onVisit(const RunState &run, const Visit &visit)
{
    const Step &step = *run.spec.workflow.step(visit.step);
    QStringList files;
    for (const QString &output : step.outputs)
        files.append(filledIn(run, output));
    return paragraphs({u"\"%1\" (%2) came out as: %3"_s.arg(
                           step.title, step.agent.isEmpty() ? nameOf(step.kind) : step.agent, visit.outcome),
                       labelled(u"It wrote:"_s, bullets(files)), reportOf(run, visit).right(longestStepReport)});
}

// Of the steps that it names as inputs, and of the one just before it.
QString onEarlierSteps(const RunState &run, const Step &step)
{
    const Visit *previous = run.visits.size() > 1 ? &run.visits.at(run.visits.size() - 2) : nullptr;
    QStringList reports;
    for (const QString &input : step.inputs) {
        const Visit *visit = lastWhere(run.visits, [&](const Visit &earlier) {
            return !earlier.outcome.isEmpty() && (earlier.step == input || earlier.step.startsWith(input + u'.'));
        });
        if (visit && visit != previous)
            reports.append(tagged(u"step_report"_s, onVisit(run, *visit)));
    }
    if (previous && !previous->outcome.isEmpty() && !isSetback(previous->outcome))
        reports.append(tagged(u"step_report"_s, onVisit(run, *previous)));
    return paragraphs(reports);
}

QString onWayBack(const RunState &run)
{
    const Visit *previous = run.visits.size() > 1 ? &run.visits.at(run.visits.size() - 2) : nullptr;
    if (!previous || !isSetback(previous->outcome))
        return {};
    const Check *check = run.lastCheck(previous->round);
    const bool fromUser = run.spec.workflow.step(previous->step)->kind == StepKind::Gate;
    return paragraphs({u"The work was sent here for this reason. What was done so far is in place: put it right."_s,
                       tagged(fromUser ? u"user_comments"_s : u"step_report"_s, onVisit(run, *previous)),
                       check && !check->passed() ? onCheck(run, previous->round) : QString()});
}

QString onOutputs(const RunState &run, const Step &step)
{
    const auto paths = [&](QStringList files) {
        for (QString &file : files)
            file = (file.startsWith(u'/') ? QString(sandboxCompany) : QString()) + filledIn(run, file);
        return bullets(files);
    };
    return paragraphs(
        {labelled(u"The step is not done until you have written:"_s, paths(step.outputs)),
         labelled(u"These are outside your scope, so put what they should say in your final message:"_s,
                  paths(step.unwritable)),
         step.changesCode ? u"The step is not done until you have changed the project's code."_s : QString(),
         step.changesCode ? labelled(u"This command must then exit 0:"_s, tagged(u"check_command"_s, run.checkCommand))
                          : QString(),
         (step.mustReport ? u"Before you end your turn, call finish_step with one of these outcomes: %1."_s
                          : u"Ending your turn finishes the step. You may first call finish_step with one of: %1."_s)
             .arg(outcomesOf(step).join(u", "))});
}

} // namespace

QList<Piece> forStep(const Briefing &briefing)
{
    const RunState &run = briefing.run;
    const Step &step = *run.currentStep();
    const QString duty = step.isReview()
                             ? u"Judge only the work of the steps before yours: what later steps will do is "
                               "not missing. A failed review sends the work back with your findings."_s
                             : onOutputs(run, step);
    return {{FOR_USER(Tr::tr("Step")),
             paragraphs({onWorkflow(run, step),
                         tagged(u"your_step"_s, step.title + u'\n' + filledIn(run, step.instructions)), duty}),
             true},
            {FOR_USER(Tr::tr("Reports of earlier steps")), onEarlierSteps(run, step)},
            {FOR_USER(Tr::tr("Why it came back")), step.isReview() ? QString() : onWayBack(run), true}};
}

} // namespace cadre::brief

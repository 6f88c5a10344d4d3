#include "memory/context/drafts.h"
#include "memory/prompt_text.h"
#include "sandbox/launch.h"
#include "system/language.h"

namespace cadre {

namespace {

constexpr qsizetype maxInstructionLength = 64'000;

QString scopeText(const Occasion &occasion)
{
    const auto listed = [](const QStringList &globs) { return globs.isEmpty() ? u"nothing"_s : globs.join(u"  "); };
    const Agent &agent = occasion.agent;
    const QString start =
        occasion.project == noProject
            ? sandboxCompany + u", a private copy of the company's files; this work has no git project"_s
            : sandboxCompany + codePath(occasion.project.isEmpty() ? u"NAME"_s : occasion.project)
                  + ", a private copy of the project";
    return u"# Your scope\n\nYou are the agent `%1`. You start in %2. The patterns "
           u"below begin at %3, and `!` takes something out.\n\nYou may read: %4\nYou may write: %5"_s.arg(
               agent.id, start, QLatin1String(sandboxCompany), listed(agent.scope.read), listed(agent.scope.write));
}

QList<Piece> projectInstructions(const Occasion &occasion)
{
    const ScopeRules rules = rulesOfPrompt(occasion);
    QList<Piece> pieces;
    QStringList texts;
    for (const QString &file : {u"AGENTS.md"_s, u"CLAUDE.md"_s}) {
        const QString text = QString::fromUtf8(occasion.projectFile(file));
        if (text.isEmpty())
            continue;
        if (const QString reason = whyHidden(rules, codePath(occasion.project) + u'/' + file); !reason.isEmpty())
            pieces.append({.title = file, .withheld = reason});
        else if (text.size() > maxInstructionLength)
            texts.append(text.left(maxInstructionLength) + "\n[The rest is in " + file + ".]");
        else
            texts.append(text);
    }
    texts.removeDuplicates();
    return pieces << Piece{FOR_USER(Tr::tr("The project's instructions")),
                           brief::labelled(u"# The project's own instructions\n"_s,
                                           brief::tagged(u"project_instructions"_s, brief::paragraphs(texts))),
                           true};
}

} // namespace

LayerDraft identityLayer(const Occasion &occasion)
{
    return {QList<Piece>{{FOR_USER(Tr::tr("Role")), occasion.agent.prompt.trimmed(), true},
                         {FOR_USER(Tr::tr("How agents work")), brief::instructions(u"common"_s), true},
                         {FOR_USER(Tr::tr("Phase")), brief::instructions(nameOf(occasion.phase)), true},
                         {FOR_USER(Tr::tr("Scope")), scopeText(occasion), true}}
            + projectInstructions(occasion)};
}

} // namespace cadre

#include "memory/context/drafts.h"
#include "memory/prompt_text.h"
#include "sandbox/launch.h"
#include "store/run_store.h"
#include "system/language.h"

#include <QDirIterator>

namespace cadre {

namespace {

constexpr qsizetype mostListed = 40;
constexpr int mostKnowledgeEntries = 2000;

Piece listPiece(const QString &title, const QString &label, const QStringList &items)
{
    const QStringList more{u"and %1 more"_s.arg(items.size() - mostListed)};
    return {title,
            brief::labelled(label, brief::bullets(items.size() > mostListed ? items.first(mostListed) + more : items))};
}

bool seesProject(const ScopeRules &rules, const QString &project)
{
    return rules.coverage(Access::Read, codePath(project)) != Coverage::None;
}

// Those who plan look across projects.
bool overseesCompany(const Occasion &occasion)
{
    return occasion.agent.id == occasion.company.cast.planner || occasion.agent.role == "meta"_L1;
}

Piece teamPiece(const Occasion &occasion, const ScopeRules &rules)
{
    QStringList members;
    for (const Agent &agent : occasion.company.agents)
        members.append(agent.id + ": " + agent.role);
    const bool seesTeam = rules.allows(Access::Read, u"/team/agents.yaml"_s);
    return listPiece(FOR_USER(Tr::tr("Team")), u"The team:"_s, seesTeam ? members : QStringList());
}

Piece projectsPiece(const Occasion &occasion, const ScopeRules &rules)
{
    QStringList names;
    for (const Project &project : occasion.company.projects) {
        if (project.name != occasion.project && overseesCompany(occasion) && seesProject(rules, project.name))
            names.append(project.name);
    }
    return listPiece(FOR_USER(Tr::tr("Projects")), u"Other projects, whose code is not here:"_s, names);
}

Piece knowledgePiece(const Occasion &occasion, const ScopeRules &rules)
{
    const QString root = occasion.paths.root();
    QStringList files;
    QDirIterator found(root + "/knowledge", QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    for (int seen = 0; seen < mostKnowledgeEntries && found.hasNext(); ++seen) {
        if (const QString path = found.next().mid(root.size()); rules.allows(Access::Read, path))
            files.append(sandboxCompany + path);
    }
    files.sort();
    return listPiece(FOR_USER(Tr::tr("Knowledge")), u"The company's documents:"_s, files);
}

// Not their requests or plans, which may tell of what this scope hides.
QString workText(const RunState &run, const ScopeRules &rules)
{
    QStringList files = run.rounds.isEmpty() ? QStringList() : run.rounds.last().filesChanged;
    files.removeIf([&](const QString &file) {
        return !rules.allows(Access::Read, file.startsWith(u'/') ? file : codePath(run.spec.project) + u'/' + file);
    });
    QStringList parts{u"Run %1 in %2 is %3."_s.arg(run.spec.id, run.spec.project, nameOf(run.status))};
    for (const Session &session : run.sessions) {
        if (!session.outcome)
            parts.append(u"%1 is at work (%2)."_s.arg(session.agent, nameOf(session.phase)));
    }
    if (!files.isEmpty())
        parts.append(u"It has changed %1."_s.arg(files.mid(0, mostListed).join(u", ")));
    return parts.join(u' ');
}

Piece workPiece(const Occasion &occasion, const ScopeRules &rules)
{
    QStringList lines;
    for (const QString &id : unsettledRunIds(occasion.paths).mid(0, mostListed)) {
        if (id == occasion.run)
            continue;
        const Result<RunState> run = loadRun(occasion.paths, id);
        if (run && seesProject(rules, run->spec.project)
            && (run->spec.project == occasion.project || overseesCompany(occasion)))
            lines.append(workText(*run, rules));
    }
    return listPiece(FOR_USER(Tr::tr("Other runs")), u"Other runs, whose changes you do not have:"_s, lines);
}

} // namespace

LayerDraft companyLayer(const Occasion &occasion)
{
    const ScopeRules rules = rulesOfPrompt(occasion);
    return {.pieces = {teamPiece(occasion, rules), projectsPiece(occasion, rules), knowledgePiece(occasion, rules),
                       workPiece(occasion, rules)},
            .heading = u"# The company now"_s,
            .tag = u"company"_s};
}

} // namespace cadre

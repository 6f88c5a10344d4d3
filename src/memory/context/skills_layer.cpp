#include "company/yaml/document.h"
#include "memory/context/drafts.h"
#include "memory/prompt_text.h"
#include "memory/terms.h"
#include "sandbox/launch.h"
#include "system/files.h"
#include "system/language.h"

#include <QDir>
#include <QSet>

namespace cadre {

namespace {

constexpr qsizetype skillsSpeltOut = 2;
constexpr qsizetype stemLength = 5;

struct Skill {
    QString path; // from the company's root
    QString name;
    QString description;
    QString body;
    QString withheld;
    qsizetype relevance = 0;
};

QSet<QString> stemsOf(const QString &text)
{
    QSet<QString> stems;
    for (const QString &term : keywordsOf(text))
        stems.insert((term.endsWith(u's') ? term.chopped(1) : term).left(stemLength));
    return stems;
}

QStringList skillPaths(const QString &root)
{
    QStringList paths;
    for (const QString &folder : {u"/skills/"_s, u"/knowledge/"_s, u"/.claude/skills/"_s}) {
        for (const QString &name : QDir(root + folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (const QString path = folder + name + "/SKILL.md"; QFileInfo(root + path).isFile())
                paths.append(path);
        }
    }
    return paths;
}

Skill readSkill(const Occasion &occasion, const ScopeRules &rules, const QString &path, const QSet<QString> &topic)
{
    const QString file = occasion.paths.root() + path;
    Skill skill{.path = path, .name = path.section(u'/', -2, -2), .withheld = whyHidden(rules, path)};
    if (skill.withheld.isEmpty() && QFileInfo(file).canonicalFilePath() != file)
        skill.withheld = FOR_USER(Tr::tr("It is behind a link, which could lead out of the scope."));
    if (!skill.withheld.isEmpty())
        return skill;

    const Result<QByteArray> bytes = readFile(file, maxYamlBytes);
    const YamlDocument document(bytes.value_or(QByteArray()), YamlForm::FrontMatter);
    const YamlValue &front = document.root();
    const QStringList roles = front["metadata"]["roles"].texts() + front["roles"].texts();
    if (!bytes)
        skill.withheld = bytes.error().message;
    else if (const auto &problem = document.problem())
        skill.withheld = problem->inFile(path.mid(1)).located();
    else if (!roles.isEmpty() && !roles.contains("all"_L1) && !roles.contains(occasion.agent.role))
        skill.withheld = FOR_USER(Tr::tr("It is for other roles: %1.").arg(roles.join(u", ")));

    skill.name = front["name"].isScalar() ? front["name"].text : skill.name;
    skill.description = front["description"].text.simplified();
    skill.body = document.body().trimmed();
    const QStringList about = QStringList{skill.name, skill.description} + front["metadata"]["tags"].texts();
    skill.relevance = (stemsOf(about.join(u' ')) & topic).size();
    return skill;
}

} // namespace

// The role's skills are listed, those nearest the task first, and the nearest are then spelt out.
LayerDraft skillsLayer(const Occasion &occasion)
{
    const QStringList paths = skillPaths(occasion.paths.root());
    if (paths.isEmpty())
        return {};
    const ScopeRules rules = rulesOfPrompt(occasion);
    const QSet<QString> topic = stemsOf(occasion.topic);
    QList<Skill> skills;
    for (const QString &path : paths)
        skills.append(readSkill(occasion, rules, path, topic));
    std::ranges::sort(skills, {}, [](const Skill &skill) { return std::pair(-skill.relevance, skill.path); });

    LayerDraft draft{.heading = u"# Skills\n\nWhen one fits your task, follow it. Read its file if it is not below."_s,
                     .tag = u"skills"_s};
    QList<Piece> bodies;
    for (const Skill &skill : std::as_const(skills)) {
        const QString line = u"%1 (%2): %3"_s.arg(skill.name, sandboxCompany + skill.path, skill.description);
        draft.pieces.append({.title = skill.name, .text = brief::bullets({line}), .withheld = skill.withheld});
        if (skill.withheld.isEmpty() && skill.relevance > 0 && bodies.size() < skillsSpeltOut)
            bodies.append(
                {FOR_USER(Tr::tr("%1, in full").arg(skill.name)), brief::labelled("\n## " + skill.name, skill.body)});
    }
    draft.pieces += bodies;
    return draft;
}

} // namespace cadre

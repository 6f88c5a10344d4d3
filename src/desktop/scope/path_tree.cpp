#include "desktop/scope/path_tree.h"

#include "git/copied_files.h"
#include "git/git_program.h"

#include <QDir>
#include <QHash>

namespace cadre {

namespace {

constexpr qsizetype mostListedPaths = 300'000;

Result<QStringList> filesOfWorktree(const Project &project)
{
    if (project.folder.isEmpty())
        return fail(Tr::tr("It has no folder on this machine."));
    const Environment host = currentEnvironment();
    const QByteArray committed =
        TRY(git::Git(host, project.folder).run({"ls-tree", "-r", "-z", "--name-only", "HEAD"}));
    QStringList files = git::namesOf(git::splitRecords(committed))
                        + TRY(git::listCopies(project, ScopeRules({}, {.read = {u"/**"_s}}), host));
    files.sort(Qt::CaseInsensitive);
    return files;
}

class PathTreeBuilder
{
public:
    void addCompanyFolder(const QString &root, const QString &path)
    {
        const auto entries = QDir(root + path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        for (const QFileInfo &entry : entries) {
            const QString inner = path + u'/' + entry.fileName();
            // A project's worktree takes that place.
            if (entry.fileName() == u".git" || inner == codePath(path.section(u'/', -1)) || isFull())
                continue;
            const bool isFolder = entry.isDir() && !entry.isSymLink();
            add(inner, isFolder);
            if (isFolder)
                addCompanyFolder(root, inner);
        }
    }

    void addProject(const Project &project)
    {
        add(codePath(project.name), true);
        const Result<QStringList> files = filesOfWorktree(project);
        if (!files)
            m_tree.problems << Tr::tr("The files of %1 cannot be listed. %2").arg(project.name, files.error().text());
        for (const QString &file : files.value_or(QStringList())) {
            if (!isFull())
                add(codePath(project.name) + u'/' + file, false);
        }
    }

    PathTree finish()
    {
        if (isFull())
            m_tree.problems << Tr::tr("Only the first %L1 paths are listed.").arg(mostListedPaths);
        QList<PathTree::Node> &nodes = m_tree.nodes;
        for (qsizetype index = nodes.size() - 1; index > 0; --index) {
            nodes[index].files += nodes[index].isFolder ? 0 : 1;
            nodes[nodes[index].parent].files += nodes[index].files;
        }
        for (PathTree::Node &node : nodes) {
            std::ranges::sort(node.children, {}, [&](int child) { return std::pair(!nodes[child].isFolder, child); });
            for (int row = 0; row < node.children.size(); ++row)
                nodes[node.children[row]].row = row;
        }
        return m_tree;
    }

private:
    bool isFull() const { return m_tree.nodes.size() >= mostListedPaths; }

    int add(const QString &path, bool isFolder)
    {
        if (const auto known = m_folders.constFind(path); known != m_folders.cend())
            return *known;
        const int parent = add(path.left(path.lastIndexOf(u'/')), true);
        const int index = int(m_tree.nodes.size());
        m_tree.nodes.append({path, isFolder, parent});
        m_tree.nodes[parent].children.append(index);
        if (isFolder)
            m_folders.insert(path, index);
        return index;
    }

    PathTree m_tree;
    QHash<QString, int> m_folders{{QString(), 0}};
};

} // namespace

int PathTree::find(const QString &path) const
{
    const auto found = std::ranges::find(nodes, path, &Node::path);
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

PathTree scanCompany(const Company &company)
{
    PathTreeBuilder builder;
    if (!company.root.isEmpty())
        builder.addCompanyFolder(company.root, {});
    for (const Project &project : company.projects)
        builder.addProject(project);
    return builder.finish();
}

void addWritableFolders(PathTree &tree, const ScopeRules &rules)
{
    for (QList<int> pending{0}; !pending.isEmpty();) {
        const int parent = pending.takeFirst();
        const PathTree::Node folder = tree.nodes.at(parent);
        if (!folder.isFolder || rules.coverage(Access::Write, folder.path) != Coverage::Some)
            continue;
        const Glob::Entries entries = rules.writableEntries(folder.path);
        // After a wildcard, a name could stand in any folder.
        for (const QString &name : entries.wildcard ? QStringList() : entries.folders) {
            const QString path = folder.path + u'/' + name;
            const QList<int> siblings = tree.nodes.at(parent).children;
            if (std::ranges::any_of(siblings, [&](int child) { return tree.nodes.at(child).path == path; }))
                continue;
            tree.nodes[parent].children.append(int(tree.nodes.size()));
            tree.nodes.append(
                {.path = path, .isFolder = true, .parent = parent, .row = int(siblings.size()), .exists = false});
        }
        pending += tree.nodes.at(parent).children;
    }
}

} // namespace cadre

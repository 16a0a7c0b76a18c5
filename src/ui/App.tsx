import { Header } from "./header/Header.tsx";
import { DropZone } from "./import/DropZone.tsx";
import { Workspace } from "./layout/Workspace.tsx";
import { NoticeList } from "./notices/NoticeList.tsx";
import { StatusBar } from "./status/StatusBar.tsx";

export function App() {
  return (
    <>
      <Header />
      <Workspace />
      <StatusBar />
      <NoticeList />
      <DropZone />
    </>
  );
}

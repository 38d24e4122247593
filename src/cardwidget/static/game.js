/* Generated from js/ by `npm run build`. Do not edit. */
function Ot(t,e,n){let o=t.others().filter(({notes:r,untouched:s})=>e!==null&&r?.options?.daily===e&&!s).find(({notes:r})=>n===0||`${r?.start}`.startsWith(`${n}\
 `));return o&&t.resume(o),o!==void 0}function Lt({session:t},e,n){let{daily:o,variant:r,touched:s}=t.snapshot;(o===n&&s||!Ot(e,n,r))&&t.send({kind:"daily",today:n})}
function fe({session:t},e,n){let o=t.snapshot;(n===o.variant||!Ot(e,o.daily,n))&&t.send({kind:"set_variant",variant:n})}function c(t,e={},...n){let o=document.createElement(t);return v(o,e),o.append(...n),o}function v(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":String(
o);o==null||o===!1?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function y(t,e){t.textContent!==e&&(t.textContent=e)}function j(t){t.matches(
":focus-within")&&t.closest(".cw")?.focus({preventScroll:!0})}function x(t,e){e||j(t),t.hidden=!e}function J(t,...e){for(let n of t.children)j(n);t.replaceChildren(
...e)}function ae(t,e){v(t,{"aria-disabled":e?null:"true"})}function X(t,e,n){return Math.max(e,Math.min(n,t))}function M(){let t;return e=>{let n=t;return t=JSON.
stringify(e)??"",t!==n}}var vo="textarea, input:not([type=checkbox], [type=range])",xo="button, input, select, textarea, summary, a[href], [tabindex]";function Rt(t,e,n){let o;t.addEventListener(
"focusin",a=>{o=E(a).value});let r=a=>{let i=a.composedPath().filter(So);if(i[0]!==t||To(a))return;a.stopImmediatePropagation();let l=i.at(-1);if(a.key==="Tab")
ko(a,E(a).closest("dialog")??l)&&e.onWrap();else if(a.ctrlKey&&a.key.toLowerCase()==="m")a.preventDefault(),l.nextElementSibling.focus({preventScroll:!0});else if(Z(
a)&&E(a).matches(vo)){let d=E(a).value!==o;Z(a)==="undo"&&!d&&a.preventDefault()}else(e.handle(a)||!Eo(a))&&a.preventDefault()},s=a=>{a.inputType.startsWith("hi\
story")&&a.composedPath().includes(t)&&a.stopImmediatePropagation()};window.addEventListener("beforeinput",s,{capture:!0,signal:n}),window.addEventListener("key\
down",r,{capture:!0,signal:n})}function ko(t,e){let n=i=>i.tabIndex>=0&&i.checkVisibility()&&!i.closest("[inert]"),o=[...e.querySelectorAll(xo)].filter(n),r=E(t),
s=t.shiftKey?Node.DOCUMENT_POSITION_PRECEDING:Node.DOCUMENT_POSITION_FOLLOWING,a=o.filter(i=>r.compareDocumentPosition(i)&s);return t.preventDefault(),(a.length>
0?a:o).at(t.shiftKey?-1:0)?.focus(),a.length===0}function Z(t){if(!(t.ctrlKey||t.metaKey)||t.altKey)return null;let e=t.key.toLowerCase();return e==="z"?t.shiftKey?
"redo":"undo":e==="y"?"redo":null}function $(t){return E(t).matches("[type=range]")?/^(Arrow|Page|Home|End)/.test(t.key):E(t).matches("textarea, select, input:n\
ot([type=checkbox])")}function E(t){return t.composedPath()[0]}function So(t){return t instanceof Element&&t.classList.contains("cw")}function To(t){if(t.key===
"Enter"&&t.shiftKey)return!0;let e=$(t)&&(t.altKey||/^([acvx]|Arrow.*)$/.test(t.key)),n=Z(t)||e||t.ctrlKey&&/^m$/i.test(t.key);return(t.ctrlKey||t.metaKey)&&!n}
function Eo(t){return Z(t)?!1:$(t)||/^F\d+$/.test(t.key)?!0:E(t).matches(".cw-scrolls")?/^(Arrow|Page|Home|End)/.test(t.key):(t.key==="Enter"||t.key===" ")&&E(t).
matches("button, input, summary")}var Pt="cardwidget-preferences",Ht=["winnable_only","difficulty","show_verdict"],Mo=[...Ht,"safe_cards_up"],_o={language:[null,"en","cs"],theme:[null,"light","d\
ark"],difficulty:[null,"easy","medium","hard"],scoring:[null,"standard","vegas"],turn_back_after:[null,1,2,3,5],card_size:[null,48,64,80,100,130]};function Ye(t){
return _o[t]??[!1,!0]}function Ct(t,e){let n=ce();for(let[o,r]of Object.entries({...e,...t.snapshot.usual})){let s=n[Dt(t,o)];Ye(o).includes(s)&&s!==r&&t.model.
get(o)===r&&At(t,o,s)}}function ie(t,e,n){At(t,e,n),Je({[Dt(t,e)]:n})}function Je(t){try{localStorage.setItem(Pt,JSON.stringify({...ce(),...t}))}catch{}}function At({
model:t},e,n){t.set(e,n);try{t.save_changes()}catch{}}function Dt({snapshot:t},e){let n="kind"in t?String(t.kind):"";return(n==="patience"?Mo:n.startsWith("card\
s")?Ht:[]).includes(e)?`${n}:${e}`:e}function ce(){try{return{...JSON.parse(localStorage.getItem(Pt)??"{}")}}catch{return{}}}var Xe="cw-tool",L={class:"cw-item"};function It(t,e,...n){let o=n.map(p=>c("div",{class:"cw-menu-group"},...p)),r=c("div",{class:"cw-menu-columns"},...o),s=c("\
div",{class:"cw-menu",popover:"manual",tabindex:-1},r),a=t.button(e,()=>d(!l()),{icon:"menu",class:Xe}),i=c("div",{class:"cw-menu-holder"},a,s),l=()=>s.matches(
":popover-open");function d(p){!p&&s.matches(":focus-within")&&a.focus({preventScroll:!0}),v(a,{"aria-expanded":String(p)}),p!==l()&&s.togglePopover(p),p&&h()}function h(){
let[p,m]=[t.root,i].map(b=>b.getBoundingClientRect()),f=m.x-p.x<p.right-m.right,g=b=>f?p.x+8:p.right-b-8;t.sight.float(s,g,m.bottom+4)}function u(p,m){let g=[...i.
querySelectorAll("button, input, select")].filter(b=>b.checkVisibility());g.at((g.indexOf(p)+m)%g.length)?.focus()}d(!1),s.addEventListener("click",p=>E(p).closest(
"button")&&d(!1),!0);for(let p of["pointerdown","focusin"]){let m=f=>f.composedPath().includes(i)||d(!1);window.addEventListener(p,m,{capture:!0,signal:t.signal})}
for(let p of["scroll","resize"])window.addEventListener(p,()=>l()&&h(),{capture:!0,signal:t.signal});return t.onKey(p=>{if(!l())return!1;let m=p.altKey?void 0:{
ArrowDown:1,ArrowUp:-1}[p.key];return m&&u(E(p),m),p.key==="Escape"&&d(!1),m!==void 0||p.key==="Escape"}),i}function Vt(t,e,n){return c("label",{class:"cw-item \
cw-field"},t.label(e),n)}function U(t,e){let n=c("input",{type:"checkbox"});return n.addEventListener("change",()=>ie(t.session,e,n.checked)),t.watch(()=>{n.checked=
t.session.model.get(e)}),Vt(t,e,n)}function Nt(t){let e=()=>document.fullscreenElement?document.exitFullscreen():t.root.requestFullscreen(),n=t.button("full_scr\
een",e,L);x(n,document.fullscreenEnabled);let o=r=>t.session.word(String(r??"automatic"));return[Q(t,"language",o),Q(t,"theme",o),n]}function Ze(t,e,{list:n,current:o,
choose:r}){let s=t.name(c("select"),e),a=M(),i=[];return s.addEventListener("change",()=>r(i[s.selectedIndex])),t.watch(l=>{let d=n(l);i=d.map(([h])=>h),a(d)&&s.
replaceChildren(...d.map(([,h])=>new Option(h))),t.session.pending.length===0&&(s.selectedIndex=i.indexOf(o(l)))}),Vt(t,e,s)}function Q(t,e,n){let o=()=>t.session.
model.get(e);return Ze(t,e,{list:()=>[...new Set([...Ye(e),o()])].map(r=>[r,n(r)]),current:o,choose:r=>ie(t.session,e,r)})}var Oo={plus:"M12 5v14M5 12h14",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",undo:"M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",redo:"m15 5 5 5-5 5M20 10H10a5 5 0 \
0 0 0 10h3",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",menu:"M4 7h16M4 12h16M4 17h16",question:"M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 \
3.1M12 19v.1",chart:"M5 20v-8M12 20V5M19 20v-5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",first:"M6 5v14M18 5l-8 7 8 7",last:"M18 5v14M6 5l8 7-8 7",previous:"\
m15 5-7 7 7 7",next:"m9 5 7 7-7 7"};function ge(t){let e=document.createElementNS("http://www.w3.org/2000/svg","svg"),n=document.createElementNS("http://www.w3.\
org/2000/svg","path");return e.setAttribute("viewBox","0 0 24 24"),e.setAttribute("class","cw-icon"),e.setAttribute("aria-hidden","true"),n.setAttribute("d",Oo[t]),
e.append(n),e}var Lo=110,ee=8,Ro=90,Po=Array.from({length:101},(t,e)=>e/100);function Qe(){return window.self!==window.top&&document.fullscreenElement===null}function Ho(){return Qe()?
screen.availHeight-Lo:window.innerHeight}function $t(t,e){let n=()=>t.style.setProperty("--screen",`${Ho()}px`);Qe()&&(n(),window.addEventListener("resize",n,{signal:e}))}
var we=class{constructor(e,n){this.root=e;let o=r=>{let{boundingClientRect:s,intersectionRect:a}=r.at(-1);[this.top,this.bottom]=a.height?[a.top-s.top,a.bottom-
s.top]:[0,0],this.onChange()};this.observer=new IntersectionObserver(o,{threshold:Po}),n.addEventListener("abort",()=>this.observer.disconnect()),window.addEventListener(
"scroll",()=>this.look(),{capture:!0,passive:!0,signal:n}),window.addEventListener("resize",()=>this.look(),{signal:n}),this.look()}root;top=0;bottom=Number.POSITIVE_INFINITY;onChange=()=>{};observer;look(){
this.observer.disconnect(),this.observer.observe(this.root)}get room(){let{top:e,bottom:n}=this.root.getBoundingClientRect();return!Qe()||this.bottom===0?{top:0,
bottom:window.innerHeight}:{top:e+this.top,bottom:Math.min(n,e+this.bottom,window.innerHeight)}}float(e,n,o){let{room:r}=this,{style:s}=e,a=document.documentElement.
clientWidth;s.maxWidth=`${Math.min(this.root.offsetWidth,a)-2*ee}px`,s.maxHeight=`${r.bottom-r.top-2*ee}px`;let{offsetWidth:i,offsetHeight:l}=e;s.left=`${X(n(i),
ee,a-i-ee)}px`,s.top=`${X(o,r.top+ee,r.bottom-l-ee)}px`}},Gt=".cw-foot, .cw-notices",Co=".cw-pile, .cw-grid button",Ao="button, input, select",Do=4e3;function Ft(t,e){
let n=new WeakMap,o=s=>[...t.querySelectorAll(s)].filter(a=>a.closest(".cw")===t);function r(s,a){if(n.get(s)?.news!==a){let i={news:a,fresh:!0};n.set(s,i),setTimeout(
()=>{i.fresh=!1,e.look()},Do)}return n.get(s)?.fresh??!1}e.onChange=()=>{let s=t.getBoundingClientRect().top,a=h=>{let{top:u,bottom:p}=h.getBoundingClientRect();
return{top:u-s,bottom:p-s}},i=h=>o(h).filter(u=>!u.closest(Gt)&&u.checkVisibility()).map(a),l=[];function d(h,u){let p=Math.min(e.bottom,...l.map(({top:w})=>w)),
m=(w,k)=>w<=e.bottom&&w-u>=e.top&&!k.some(R=>Bt(R,w,u)),f=[...i(Co),...l];if(m(p,[...f,...i(Ao)]))return p;let g=h.matches(".cw-foot")?h.querySelector(".cw-mess\
age span"):h.textContent;return g?[p,...f.map(({top:w})=>w)].sort((w,k)=>k-w).find(w=>m(w,f))??(r(h,g)&&m(p,[])?p:void 0):void 0}for(let h of o(Gt).reverse()){let u=Number.
parseFloat(h.style.translate.split(" ")[1]??"0"),{top:p,bottom:m}=a(h),[f,g]=[m-p,m-u],b=e.bottom-f>=e.top+Ro,w=(g>e.bottom+.5||l.some(k=>Bt(k,g,f)))&&b&&Io(h)?
d(h,f):void 0;h.style.translate=w===void 0?"":`0 ${Math.floor(w-g)}px`,h.toggleAttribute("data-lifted",w!==void 0),w!==void 0&&l.push({top:w-f,bottom:w})}}}function Bt(t,e,n){
return t.top<e-1&&t.bottom>e-n+1}function Io(t){return[...t.children].some(e=>e.checkVisibility()&&e.textContent!=="")}var Vo='body[data-jp-theme-light="false"], body.dark, body.vscode-dark, html[theme="dark"]';function Wt(){return document.querySelector(Vo)?"dark":"light"}function zt(t,e){
let n=new MutationObserver(t),o=["data-jp-theme-light","class","theme"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),
e.addEventListener("abort",()=>n.disconnect())}var No=4,Go=4e3,be=class{constructor(e,n,o){this.session=e;this.signal=o;let r={class:`cw cw-${n}`,tabindex:-1,role:"group"};this.root=c("div",r,this.body,this.
voice);let s=()=>v(this.root,{lang:e.language,"aria-label":e.word("name"),"data-theme":e.model.get("theme")??Wt(),"data-connection":e.connection,"data-pending":e.
pending.length});this.watch(s),zt(s,o);let a=i=>this.soleHandler?.(i)??this.keyHandlers.some(l=>l(i));Rt(this.root,{handle:a,onWrap:()=>this.showWayOut()},o),$t(
this.root,o),this.sight=new we(this.root,o),Ft(this.root,this.sight),this.watch(()=>this.sight.look())}session;signal;root;body=c("div",{class:"cw-body"});exit=c(
"div",{class:"cw-exit",tabindex:-1});sight;voice=c("div",{class:"cw-voice","aria-live":"polite"});keyHandlers=[];soleHandler=null;showWayOut(){if(this.body.inert)
return;let e=c("p",{class:"cw-way-out","aria-hidden":"true"},this.session.word("way_out"));e.style.top=`${this.sight.top}px`,this.root.querySelector(":scope > .\
cw-way-out")?.remove(),this.root.append(e),this.announce(this.session.word("way_out")),setTimeout(()=>e.remove(),Go)}watch(e){this.session.watch(()=>e(this.session.
snapshot),this.signal)}onKey(e){this.keyHandlers.unshift(e)}takeKeys(e){this.soleHandler=e}announce(e){this.voice.append(c("p",{},e)),this.voice.children.length>
No&&this.voice.firstElementChild?.remove()}forgetAnnouncements(){this.voice.replaceChildren()}label(e,n={}){let o=c("span",n);return this.watch(()=>y(o,this.session.
word(e))),o}name(e,n){return this.watch(()=>v(e,{"aria-label":this.session.word(n)})),e}button(e,n,o={}){let r=o.icon?[ge(o.icon)]:[];return S(o.class??"cw-butt\
on",n,...r,this.label(e))}command(e,n={}){let o=this.button(e,()=>this.session.send({kind:e}),n);return o.hidden=this.isOff(e),o}isOff(e){return this.session.snapshot.
off?.includes(e)??!1}};function S(t,e,...n){let o=c("button",{type:"button",class:t},...n);return o.addEventListener("click",e),o}var ye=class{constructor(e){this.view=e;let{element:n}=this;e.root.append(n),n.addEventListener("pointerdown",r=>{let{left:s,right:a,top:i,bottom:l}=n.getBoundingClientRect(),
d=r.x>=s&&r.x<=a&&r.y>=i&&r.y<=l;n.toggleAttribute("data-leaving",E(r)===n&&!d)}),n.addEventListener("click",()=>"leaving"in n.dataset&&this.close()),n.addEventListener(
"cancel",()=>this.close());let o=new ResizeObserver(()=>this.place());o.observe(n),e.signal.addEventListener("abort",()=>o.disconnect()),window.addEventListener(
"resize",()=>this.place(),{signal:e.signal})}view;element=c("dialog",{class:"cw-sheet cw-scrolls",tabindex:0});opener=null;get isOpen(){return this.element.open}open(e,...n){
let{element:o,view:r}=this,s=r.session.word(e),a=S("cw-button",()=>this.close(),r.session.word("close")),i=c("div",{class:"cw-sheet-head"},c("h2",{},s),a);this.
isOpen||(this.opener=r.body.querySelector(":focus")),r.root.focus({preventScroll:!0}),o.ariaLabel=s,o.removeAttribute("data-leaving"),o.replaceChildren(i,...n),
this.isOpen||o.showModal(),r.body.inert=!0,r.takeKeys(l=>(l.key==="Escape"&&this.close(),!this.isOpen)),this.place(),(o.querySelector("[data-first]")??o).focus(
{preventScroll:!0}),o.scrollTop=0}close(){let{view:e}=this;this.isOpen&&(e.body.inert=!1,e.takeKeys(null),this.element.close(),e.root.focus({preventScroll:!0}),
this.opener?.focus({preventScroll:!0}),this.element.replaceChildren())}place(){if(!this.isOpen)return;let{x:e,y:n,width:o}=this.view.root.getBoundingClientRect();
this.view.sight.float(this.element,r=>e+(o-r)/2,n+16)}async closeAfter(e,n){let{session:o}=this.view,r=o.snapshot.message?.serial;await e;let{message:s}=o.snapshot;
s?.tone==="refusal"&&s.serial!==r?n.textContent=o.text(s.text):this.close()}};function F(){return c("p",{class:"cw-complaint",role:"alert"})}function ve(t,e,n="",o={}){
let{session:r}=t,s=a=>(o[a]??r.list(a)).map(i=>c("li",{},i));e.open("how_to_play",...n?[c("h3",{},n)]:[],c("ol",{class:"cw-summary"},...s("summary")),c("h3",{},
r.word("rules")),c("ul",{},...s("rule_list")),c("h3",{},r.word("controls")),c("ul",{},...s("control_list"),c("li",{},r.word("way_out"))))}var Kt=["suits","cells","draw","passes","take_back","wrap"];function H({model:t}){return t.get("_family")??{}}function jt(t,e){let{session:n}=t,{name:o,summary:r=[],
rules:s=[],control:a}=H(n),i=l=>l.map(d=>n.text(d));ve(t,e,n.text(o),{summary:i(r),rule_list:i(s),control_list:[n.text(a),...n.list("control_list")]})}function Ut(t,e){
let{session:n}=t;return Kt.map(o=>{let r=()=>H(n).menus?.[o]??[],s=Ze(t,`field_${o}`,{list:()=>r().map(([a,i])=>[a,n.text(i)]),current:a=>String(a.variant),choose:a=>{
et(a),fe(t,e,a)}});return t.watch(()=>x(s,r().length>0)),s})}function et(t){let[e,...n]=t.split(",");n.every(o=>Kt.includes(o.split("=")[0]??""))&&Je({"patience\
:game":e,[`patience:${e}`]:t})}function xe(){return ce()["patience:game"]}function ke(t){return String(ce()[`patience:${t}`]??t)}function tt({session:t}){let e=t.own(t.snapshot.name);return t.text(H(t).name)||e||t.word("name")}function Se(t,e){let{session:n}=t;return n.snapshot.variants.length?
n.word(`variant_${e}`):tt(t)}var Bo="cubic-bezier(0.25, 0.8, 0.3, 1)",Te=400,qt=["#ffd34d","#ff6b6b","#6bc5ff","#ffffff","#c79bff","#7be3a4"];function N(t,e,n){return matchMedia("(prefers-r\
educed-motion: reduce)").matches?null:t.animate(e,{easing:Bo,fill:"backwards",...n})}function le(t){for(let e of t.getAnimations())e.cancel()}function Yt(t,e=0){
let{width:n,height:o}=t.getBoundingClientRect(),r=c("div",{class:"cw-confetti"}),s=Array.from({length:70},(a,i)=>{let l=qt[i%qt.length],d=r.appendChild(c("i",{style:`\
background: ${l}`})),h=Math.random()*n,u=(Math.random()-.5)*n*.3,p=[{transform:`translate(${h}px, -20px)`},{transform:`translate(${h+u}px, ${o+20}px) rotate3d(1\
, 1, 1, 3turn)`}],m={duration:1800+Math.random()*1500,delay:e+Math.random()*1200};return N(d,p,{...m,easing:"ease-in",fill:"both"})?.finished});t.append(r),Promise.
allSettled(s).then(()=>r.remove())}var $o=600,Fo=250,Wo=["new_game","daily","restart","start","take_back"],Ee=class{constructor(e,n){this.model=e;this.signal=n;this.listen("change:_snapshot",()=>this.
receive()),this.listen("comm_live_update",()=>this.lose()),n.addEventListener("abort",()=>clearTimeout(this.lateTimer))}model;signal;client=Math.random().toString(
36).slice(2);connection="ready";envelope=()=>({});unanswered=[];serial=0;last={text:"",time:0};lateTimer;watchers=new Set;get snapshot(){return this.model.get("\
_snapshot")}get pending(){return this.unanswered.map(e=>e.intent)}get language(){return this.model.get("language")??nt()}send(e,n=[]){let[o,r]=[this.last,{text:JSON.
stringify(e),time:performance.now()}];return this.last=r,r.text===o.text&&r.time-o.time<Te&&Wo.includes(e.kind)?Promise.resolve():new Promise(a=>{this.tell(e,n)&&
(this.unanswered.push({intent:e,serial:this.serial,answered:a}),this.lateTimer??=setTimeout(()=>this.setConnection("waiting"),$o)),this.changed()})}tell(e,n=[]){
let o={client:this.client,serial:++this.serial,base:this.snapshot.revision};try{return this.model.send({...this.envelope(),...e,...o},void 0,n),!0}catch{return this.
lose(),!1}}askWhileOwed(){let e,n=0,o=()=>{this.tell({kind:"poll"})&&(n=this.serial)},r=()=>{clearTimeout(e);let s=(this.snapshot.answered[this.client]??n)<n;this.
snapshot.owed&&!s&&(e=setTimeout(o,Fo))};this.listen("change:_snapshot",r),this.signal.addEventListener("abort",()=>clearTimeout(e))}watch(e,n=this.signal){this.
watchers.add(e),n.addEventListener("abort",()=>this.watchers.delete(e)),e()}changed(){for(let e of this.watchers)e()}listen(e,n){this.model.on(e,n),this.signal.
addEventListener("abort",()=>this.model.off(e,n))}word(e,n={}){let o=this.entry(e);if(typeof o=="object"&&!Array.isArray(o)){let r=new Intl.PluralRules(this.language).
select(Number(n.count));o=o[r]??o.other??e}return String(o).replace(/\{(\w+)\}/g,(r,s)=>(n[s]??"").toLocaleString(this.language))}figure(e){return .5.toLocaleString(
this.language).includes(",")?e.replace(/(\d), /g,"$1; ").replace(/(\d)\.(\d)/g,"$1,$2"):e}own(e){return String(this.model.get("_words")[this.language][`own:${e}`]??
e)}list(e){let n=this.entry(e);return Array.isArray(n)?n:[]}text(e){return e?.[this.language]??""}entry(e){return this.model.get("_words")[this.language][e]??e}receive(){
let e=this.snapshot.answered[this.client]??0,n=this.unanswered.filter(o=>o.serial<=e);this.unanswered=this.unanswered.filter(o=>o.serial>e);for(let o of n)o.answered();
this.unanswered.length===0?this.setConnection("ready"):this.changed()}lose(){this.unanswered=[],this.setConnection("dead")}setConnection(e){clearTimeout(this.lateTimer),
this.lateTimer=void 0,this.connection=e,this.changed()}};function nt(){return navigator.languages.map(e=>e.slice(0,2)).find(e=>e==="en"||e==="cs")??"en"}function Me(t){
return navigator.languages.find(e=>e.startsWith(t))??t}function V(){let t=new Date;return new Date(t.getTime()-t.getTimezoneOffset()*6e4).toISOString().slice(0,
10)}var Jt={won:"★",helped:"✓",begun:"•"},zo="2024-01-01",te=t=>t.toISOString().slice(0,10),ot=(t,e,n=0)=>new Date(Date.UTC(t.getUTCFullYear(),t.getUTCMonth()+
n,e));function Zt(t,e,n,o){let{session:r}=t,{variant:s}=r.snapshot,a=n.read().results.filter(w=>w.variant===s&&w.daily),i=new Map(a.map(w=>[w.daily,Ko(w)])),l=(w,k)=>w.
toLocaleDateString(Me(r.language),{...k,timeZone:"UTC"}),[d,h]=[c("h3",{"aria-live":"polite"}),c("small")],u=c("div",{class:"cw-days"}),p=new Date(V());function m(w){
let k=i.get(te(w)),R=[l(w,{dateStyle:"long"}),k&&r.word(`day_${k}`)],K=c("button",{type:"button",class:"cw-day","data-day":te(w),"data-standing":k,"aria-label":R.
filter(Boolean).join(": "),"aria-current":te(w)===V()&&"date","data-first":te(w)===V()});return K.append(String(w.getUTCDate()),c("span",{},k?Jt[k]:"")),K.addEventListener(
"click",()=>{o(te(w)),e.close()}),K}function f(w){p=ot(p,1,w);let k=Xt(p,ot(p,0,1).getUTCDate()),R=k.map(m);R[0]?.style.setProperty("grid-column",String(p.getUTCDay()||
7));let K=Xt(new Date(zo),7).map(I=>c("small",{"aria-hidden":"true"},l(I,{weekday:"short"})));J(u,...K,...R);let P=k.filter(I=>(i.get(te(I))??"begun")!=="begun").
length,D=r.word("days_won",{won:P,days:k.length});y(d,l(p,{month:"long",year:"numeric"})),y(h,`${Se(t,s)} · ${D}`)}let g=(w,k)=>{let R=S("cw-button",()=>f(k),ge(
w));return R.ariaLabel=r.word(`${w}_month`),R},b=[g("previous",-1),c("div",{},d,h),g("next",1)],T=Object.entries(Jt).map(([w,k])=>c("span",{},`${k} ${r.word(`da\
y_${w}`)}`));f(0),e.open("calendar",c("div",{class:"cw-calendar"},c("div",{class:"cw-row"},...b),u,c("small",{class:"cw-day-marks"},...T)))}function Xt(t,e){return Array.
from({length:e},(n,o)=>ot(t,o+1))}function Ko({outcome:t,helped:e}){return t!=="won"?"begun":e?"helped":"won"}var rt=["winnable","unknown","unwinnable"];function at(t){return t.winnable+t.unknown+t.unwinnable-1}function Qt(t,e,n){let{session:o}=t,[r,s]=[st("polygon"),st(
"polyline")],a=st("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none"});a.append(r,s);let i=c("span",{class:"cw-cursor"}),l=c("div"),d=rt.map(b=>c("span",{"\
data-verdict":b})),h=t.name(c("input",{type:"range",min:0}),"timeline");h.addEventListener("input",()=>e(h.valueAsNumber));let u=c("div",{class:"cw-curve","aria\
-hidden":"true"},a),p=c("div",{class:"cw-timeline","aria-hidden":"true"},...d),m=c("div",{class:"cw-plot"},u,p,i,h,l),f=["100 %","50 %","0 %"].map(b=>c("span",{},
b)),g=M();return t.watch(({review:b})=>{if(!b)return;let T=at(b),w=P=>100*P/Math.max(T,1),k=b.percents.map((P,D)=>`${w(D)},${100-P}`).join(" "),R=w(Math.max(b.percents.
length-1,0));v(s,{points:k}),v(r,{points:`0,100 ${k} ${R},100`}),v(m,{"data-filling":b.filling}),i.style.left=`${w(b.step)}%`;let K=rt.find(P=>b[P]>0);for(let[P,
D]of rt.entries()){let I=d[P];I.style.flexGrow=String(b[D]-(D===K&&T>0?1:0)),y(I,o.word(D))}v(h,{max:T,"aria-valuetext":n()}),o.pending.length===0&&(h.valueAsNumber=
b.step),g([b.marks,T,o.language])&&J(l,...b.marks.map(P=>jo(t,P,e)));for(let[P,{step:D}]of b.marks.entries()){let I=l.children[P];I.style.left=`${w(D)}%`,I.style.
setProperty("--chance",String((b.percents[D]??50)/100)),v(I,{"aria-pressed":String(D===b.step)})}}),c("div",{class:"cw-chart"},t.label("chart",{class:"cw-captio\
n"}),c("div",{class:"cw-scale","aria-hidden":"true"},...f),m)}function jo(t,e,n){let o=t.session.word(e.losing?"losing_mark":"costly_mark",{number:e.move}),r=S(
"cw-mark",()=>n(e.step),e.losing?"✗":"?");return v(r,{"aria-label":o,title:o,"data-losing":e.losing}),r}function st(t,e={}){let n=document.createElementNS("ht\
tp://www.w3.org/2000/svg",t);return v(n,e),n}function en(t){let{session:e}=t,n=m=>e.send({kind:"seek",step:m}),o=()=>e.send({kind:"close_review"}),r=()=>e.snapshot.review?.marks.find(m=>m.losing),s=()=>{let{
review:m,moves:f,won:g}=e.snapshot,b=e.word(g||!m?"victory":it(m)),T=e.word(f?"after_move":"at_start",{number:f,verdict:b}),w=g?void 0:m?.percents[m.step];if(!m||
w===void 0)return T;let k=it(m)==="unwinnable"&&w>0;return e.word(k?"seeming_chance":"chance",{place:T,percent:w})},a=c("p",{role:"status"}),i=c("span",{class:"\
cw-spacer"}),l=c("span",{class:"cw-key","data-key":"better"}),d=t.label("played",{class:"cw-key","data-key":"played"}),h=t.button("show_loss",()=>n(r()?.step??0)),
u=S("cw-button cw-primary",()=>e.send({kind:"branch"})),p=c("div",{class:"cw-panel cw-review",role:"group"},Qt(t,n,s),c("div",{class:"cw-row cw-place"},i,d,l),a,
c("div",{class:"cw-row cw-ways"},h,u,t.button("close",o)));return t.watch(m=>{let{review:f}=m,g=p.hidden&&f!==null;if(x(p,f!==null),!f)return;let b=f.marks.find(
({step:k})=>k===f.step);y(a,e.text(b?.words??f.summary)),y(i,s()),x(d,!!m.played),x(l,!!(m.played&&m.hint)),y(l,e.word(b?.losing?"keeps":"better")),x(h,r()!==void 0&&
!b?.losing);let T=it(f)==="unwinnable",w=f.lastOpenMove;y(u,e.word(T?"try_before":"try_again",{number:w??0})),x(u,T?w!==null:f.step<at(f)),g&&t.root.matches(":f\
ocus-within")&&(p.querySelector("input")?.focus({preventScroll:!0}),p.scrollIntoView({block:"nearest"}))}),t.onKey(m=>{let f=t.root.querySelector("[data-held], \
:popover-open")!==null,g=m.key==="Escape"&&!p.hidden&&!f;return g&&o(),g}),t.name(p,"review")}function it({step:t,winnable:e,unknown:n}){return t<e?"winnable":t<
e+n?"unknown":"unwinnable"}function ct(t,{scoring:e},n){let r={maximumFractionDigits:0,...e==="vegas"&&{style:"currency",currency:"USD",currencyDisplay:"narrowSymbol"}};return(t+0).toLocaleString(
n,r)}function tn(t){let[e,n]=[c("span"),c("b",{class:"cw-number","data-points":!0})],o=c("span",{},e," ",n);return t.watch(({score:r})=>{x(o,r!==null),r&&(y(e,t.
session.word(r.closed?"points_closed":"points")),y(n,ct(r.points,r,t.session.language)))}),o}function nn(t){let n=Q(t,"scoring",o=>t.session.word(String(o??"no_\
scoring")));return t.watch(o=>x(n,o.choosesScoring)),n}function lt(t){let e=Math.floor(t),[n,o]=[Math.floor(e/3600),Math.floor(e/60)%60],r=s=>String(s).padStart(2,"0");return`${n?`${n}:${r(o)}`:o}:${r(e%60)}`}var _e=class{constructor(e,n){
this.session=e;e.envelope=()=>({game:this.game,clock:this.seconds}),e.watch(()=>{let{game:r,clock:s}=e.snapshot;this.seconds=Math.max(s,r===this.game?this.seconds:
n()),this.game=r,this.draw()});let o=setInterval(()=>this.tick(),200);e.signal.addEventListener("abort",()=>clearInterval(o)),document.addEventListener("visibil\
itychange",()=>this.tick(),{signal:e.signal})}session;seconds=0;running=!1;onTick=()=>{};game="";lastTick=performance.now();faces=new Map;showIn(e,{root:n,signal:o}){
let r=new IntersectionObserver(s=>this.faces.set(e,s.at(-1)?.isIntersecting??!1));r.observe(n),this.faces.set(e,!1),o.addEventListener("abort",()=>{r.disconnect(),
this.faces.delete(e)}),this.draw()}toString(){return lt(this.seconds)}tick(){let{snapshot:e,connection:n}=this.session,o=performance.now(),r=e.touched&&!e.over&&
!e.paused&&n!=="dead";this.running&&r&&(this.seconds+=Math.min(o-this.lastTick,2e3)/1e3);let s=[...this.faces.values()].includes(!0);this.running=r&&s&&!document.
hidden,this.lastTick=o,this.draw(),this.onTick()}draw(){let e=this.toString();for(let n of this.faces.keys())n.textContent!==e&&(n.textContent=e)}};var dt=["playing","lost","won"];function rn(t,{serial:e,player:n,...o},{client:r,now:s}){let a=t?.attempt===o.attempt;if(n!==r&&!a)return t;if(!t)return{...o,began:s.
toISOString()};let i=t.daily??o.daily;if(t.outcome==="won")return{...t,daily:i};let l=o.helped||t.helped||!a;return{...o,began:t.began,daily:i,helped:l,...pt(t,
o)}}function pt(...t){let e=t.flatMap(({points:n})=>Object.entries(n??{}));return e.sort(([,n],[,o])=>n-o),e.length?{points:Object.fromEntries(e)}:{}}function ut(t,e){
if(!t)return e;let n=i=>dt.indexOf(i.outcome),r=(n(e)-n(t)||Oe(t,e))>0?e:t,s=r.outcome==="won"?r.helped:t.helped||e.helped,a=r.outcome==="won"?{}:pt(t,e);return{
...r,helped:s,daily:t.daily??e.daily,...a}}function Oe(t,e){return Date.parse(t.began)-Date.parse(e.began)||t.deal.localeCompare(e.deal)}function sn(t,e=""){let n=t.
filter(({outcome:s})=>s!=="playing").sort(Oe),o=s=>({...Uo(n,a=>a.outcome==="won"&&s(a)),bestPoints:pt(...t.filter(s)).points?.[e]??null}),r=o(()=>!0);return{games:n.
length,lost:n.length-r.count,unfinished:t.length-n.length,all:r,unaided:o(({helped:s})=>!s)}}function Uo(t,e){let o={count:0,streak:0,longestStreak:0,...{bestTime:null,
fewestMoves:null,bestPoints:null}};for(let r of t)o.streak=e(r)?o.streak+1:0,o.streak!==0&&(o.count++,o.longestStreak=Math.max(o.longestStreak,o.streak),o.bestTime=
on(o.bestTime,r.seconds),o.fewestMoves=on(o.fewestMoves,r.moves));return o}function on(t,e){return t===null||e===null?t??e:Math.min(t,e)}var de=1,_=class extends Error{constructor(n,o={}){super(n);this.values=o}values},an=t=>typeof t=="string"&&/^[0-9a-f]{16}$/.test(t),ht=t=>typeof t=="number"&&t>=
0&&t<1e9,ft=t=>ht(t)&&Number.isInteger(t),cn=t=>typeof t=="string"&&new Date(t).toJSON()?.slice(0,10)===t,qo=t=>typeof t=="string"&&/^.{10}[T ][\d:.]+(Z|[+-]\d\d:\d\d)$/.
test(t)&&cn(t.slice(0,10))&&!Number.isNaN(Date.parse(t)),Yo=t=>t?.constructor===Object&&Object.values(t).every(e=>Number.isInteger(e)&&ht(Math.abs(e))),mt=t=>e=>e===
null||t(e),Jo={klondike:t=>t===1||t===3,patience:t=>typeof t=="string"&&/^[\w,=+-]{1,400}$/.test(t),pexeso:t=>ft(t)&&Number(t)>0},ln={deal:an,attempt:an,variant:(t,e)=>Jo[e]?.(
t)??t===0,daily:mt(cn),began:qo,outcome:t=>dt.some(e=>e===t),helped:t=>typeof t=="boolean",seconds:mt(ht),moves:mt(ft),points:t=>t===void 0||Yo(t)};function ne(t){
return JSON.stringify(t,[...Object.keys(ln),...Object.keys(t.points??{}).sort()])}function dn(t,e){let n=e.toSorted(Oe).map(ne).join(`,
`);return`{"record":"${t}","version":${de},"results":[
${n}
]}
`}function pn(t,e){let{record:n,version:o,results:r,start:s}=fn(hn(e));if(typeof n!="string")throw new _(s?"record_is_save":"record_is_not");if(!ft(o)||o===0)throw new _(
"record_bad",{field:"version"});if(Number(o)>de)throw new _("record_newer",{version:Number(o),own:de});if(n!==t)throw new _("record_other_game",{game:n.slice(0,
40)});if(!Array.isArray(r))throw new _("record_bad",{field:"results"});return r.map((a,i)=>mn(t,a,i+1))}function un(t,e){return mn(t,hn(e),1)}function mn(t,e,n){
let o=fn(e),r=Object.entries(ln).map(([s,a])=>{let i=o[s];if(!a(i,t))throw new _("record_bad_result",{number:n,field:s});return[s,i]});return Object.fromEntries(
r.filter(([,s])=>s!==void 0))}function hn(t){try{return JSON.parse(t)}catch{throw new _(t.trim()?"record_not_json":"record_empty")}}function fn(t){return typeof t==
"object"?{...t}:{}}function Le(t){return(globalThis.cardwidgetScope??"")+t}var Xo=1,Re=class{prefix;constructor(e){this.prefix=Le(`cardwidget:${e}:`)}entries(){let e=n=>Number(n.notes?.saved_at)||0;return Object.keys(localStorage).filter(
n=>n.startsWith(this.prefix)).flatMap(n=>this.entry(n)??[]).sort((n,o)=>e(o)-e(n))}find(e,n){return this.entry(this.key(e,n))}write(e,n,o,r){localStorage.setItem(
this.key(e,n),JSON.stringify({...JSON.parse(o),...r}))}remove(e){localStorage.removeItem(e.key)}key(e,n){return`${this.prefix}${e}:${n}`}entry(e){let n=localStorage.
getItem(e),o=e.lastIndexOf(":"),r={shelf:e.slice(this.prefix.length,o),name:e.slice(o+1)};if(n===null)return null;let s=Zo(n),a=s?.version===Xo?s:{},i={finished:a.
over===!0,untouched:a.moves?.length===0};return{key:e,...r,text:n,notes:s,...i}}};function pe(t){return t instanceof DOMException&&t.name==="QuotaExceededError"}
function Zo(t){try{let e=JSON.parse(t);return typeof e=="object"?e:null}catch{return null}}var Pe=class{constructor(e,n=()=>localStorage){this.kind=e;this.storage=n;this.prefix=Le(`cardwidget-record:${de}:${e}:`)}kind;storage;prefix;unstored=new Map;trouble=null;read(){
this.storeWhatWaits();let e=new Set([...this.storedDeals(),...this.unstored.keys()]),n=[...e].flatMap(o=>this.find(o)??[]);return{results:n,damaged:e.size-n.length,
trouble:this.trouble}}note(e,n){let o=this.find(e.deal),r=rn(o,e,{client:n,now:new Date});r&&gn(r,o)&&this.unstored.set(r.deal,r),this.storeWhatWaits()}merge(e){
let n=new Map;try{for(let o of e){let[r,s]=[this.find(o.deal),this.prefix+o.deal],a=ut(r,o);if(!gn(a,r))continue;let i=this.storage().getItem(s);this.storage().
setItem(s,ne(a)),n.has(s)||n.set(s,i)}}catch(o){for(let[r,s]of[...n].reverse())s===null?this.storage().removeItem(r):this.storage().setItem(r,s);throw new _(pe(
o)?"record_no_room":"record_blocked")}return n.size}clear(){this.unstored.clear();for(let e of this.storedDeals())this.storage().removeItem(this.prefix+e)}find(e){
let n=this.stored(e);return n?.outcome==="won"?n:this.unstored.get(e)??n}stored(e){try{return un(this.kind,this.storage().getItem(this.prefix+e)??"")}catch{return}}storedDeals(){
try{return Object.keys(this.storage()).filter(n=>n.startsWith(this.prefix)).map(n=>n.slice(this.prefix.length))}catch{return this.trouble="record_blocked",[]}}storeWhatWaits(){
try{for(let[e,n]of this.unstored){let o=this.stored(e),r=o?.outcome==="won"?ut(o,n):n;this.storage().setItem(this.prefix+e,ne(r)),this.unstored.delete(e)}this.trouble=
null}catch(e){this.trouble=pe(e)?"record_full":"record_blocked"}}};function gn(t,e){return!e||ne(t)!==ne(e)}function oe(t,e){let n=URL.createObjectURL(new Blob([e]));c("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),1e4)}function He(t){let e=c("\
input",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&t(e.files[0])),e.click()}function wn(t){return new Promise((e,n)=>{let o=new FileReader;o.onload=
()=>e(String(o.result)),o.onerror=()=>n(o.error),o.readAsText(t)})}var bn=8;function yn(t,e){let n=new Pe(e),o,r=()=>{let s=t.model.get("_reports")?.latest;if(s){for(let a of s)(o===void 0?a.outcome==="won":a.serial>o)&&n.note(
a,t.client);o=s.at(-1)?.serial??0}};return t.listen("change:_reports",r),r(),n}function vn(t,e,n,o){let{session:r}=t,s=c("div",{class:"cw-record"}),a=c("p",{class:"\
cw-complaint"}),i=()=>{let{results:h,damaged:u,trouble:p}=n.read(),m=[p&&r.word(p),u&&r.word("record_damaged",{count:u}),!r.snapshot.autosave&&r.word("record_of\
f"),r.snapshot.fleeting&&r.word("record_fleeting")];J(s,...o(h)),y(a,m.filter(Boolean).join(" ")),x(a,m.some(Boolean))},{signal:l}=t;window.addEventListener("st\
orage",()=>s.isConnected&&i(),{signal:l});let d=()=>{i();let h=c("small",{},r.word("record_rules"));e.open("record",a,s,h,...Qo(r,n,i))};return t.button("record",
d,L)}function Qo(t,e,n){let[o,r]=[c("p",{role:"status"}),F()],s=(h,u)=>{for(let p of[o,r])y(p,p===h?u:"");n(),h.scrollIntoView({block:"nearest"})},a=()=>oe(`${e.
kind}-record-${V()}.json`,dn(e.kind,e.read().results)),i=async h=>{try{if(h.size>bn*1e6)throw new _("file_too_large",{megabytes:bn});let u=await wn(h).catch(()=>Promise.
reject(new _("record_unread"))),p=e.merge(pn(e.kind,u));s(o,t.word(p?"record_merged":"record_nothing_new",{count:p}))}catch(u){if(!(u instanceof _))throw u;let p=t.
word(u.message,u.values);s(r,`${p} ${t.word("record_unchanged")}`)}},l=c("button",{type:"button",class:"cw-button"},t.word("record_clear"));return l.addEventListener(
"click",h=>{if(h.detail>1)return;let u=!l.toggleAttribute("data-asking");y(l,t.word(u?"record_clear":"record_clear_for_good")),u&&(e.clear(),s(o,t.word("record_\
cleared")))}),[c("div",{class:"cw-options"},S("cw-button",a,t.word("record_save")),S("cw-button",()=>He(i),t.word("record_merge")),c("span",{class:"cw-spacer"}),
l),c("div",{},o,r)]}function xn(t,[e=[],...n]){let o=s=>s?c("th",{scope:"col"},s):c("td"),r=([s="",...a])=>c("tr",{},c("th",{scope:"row"},s),...a.map(i=>c("td",
{},i)));return c("table",{class:"cw-tally cw-number"},c("caption",{},...t),c("thead",{},c("tr",{},...e.map(o))),c("tbody",{},...n.map(r)))}var Ce="–";function kn(t,e){let{session:n}=t,o=new Intl.NumberFormat(n.language,{style:"percent"}),{variants:r,variant:s,score:a}=n.snapshot,i=(l,d)=>l===null?
Ce:ct(l*d.sign,d,n.language);return(r.length?r:[s]).map(l=>{let d=e.filter(w=>w.variant===l),{games:h,lost:u,unfinished:p,all:m,unaided:f}=sn(d,a?.scoring),g=(w,k)=>[
n.word(w),...[m,f].map(R=>k(R).toLocaleString(n.language))],b=[n.word("record_games",{count:h}),u&&n.word("record_lost",{count:u}),p&&n.word("record_unfinished",
{count:p})],T=[c("h3",{},Se(t,l)),c("span",{class:"cw-soft"},b.filter(Boolean).join(" · "))];return xn(T,[["",n.word("record_all"),n.word("record_unaided")],g(
"record_wins",({count:w})=>w),g("record_share",({count:w})=>h?o.format(w/h):Ce),g("record_streak",({streak:w})=>w),g("record_longest",({longestStreak:w})=>w),g(
"record_time",({bestTime:w})=>w===null?Ce:lt(w)),g("record_moves",({fewestMoves:w})=>w??Ce),...a?[g("record_points",({bestPoints:w})=>i(w,a))]:[]])})}var er=1000001;function Sn(t,e){let{session:n}=t,o=c("textarea",{rows:3,spellcheck:"false","data-first":!0}),r=F(),s=()=>{let a=o.value.slice(0,er);e.closeAfter(
n.send({kind:"enter_deal",text:a}),r)};o.addEventListener("beforeinput",a=>{a.inputType!=="insertLineBreak"||o.value.includes(`
`)||/^\s*(talon|\{)/i.test(o.value)||(a.preventDefault(),s())}),e.open("enter_deal",c("label",{},n.word("another_deal"),o),c("small",{},n.word("deal_formats")),
r,S("cw-button cw-primary",s,n.word("play_deal")),...tr(t))}function tr({session:t}){let{deal:e}=t.snapshot;if(e===null)return[];let n=c("input",{type:"text",readonly:!0,
value:e});n.ariaLabel=t.word("this_deal");let o=S("cw-button",async()=>{n.select(),await navigator.clipboard?.writeText(n.value).then(()=>o.replaceChildren(t.word(
"copied")),()=>{})},t.word("copy"));return[c("h3",{},t.word("this_deal")),c("div",{class:"cw-row"},n,o)]}function G(t,e){return t.piles.find(n=>n.name===e)}function Ae(t){return t.piles.some(e=>e.fan!==null&&e.cards.length>0)}function O(t){return t.hidden+t.cards.length}
function B(t){return t.overlapped&&O(t)===0}function ue(t){return t.fan!==null&&t.spread===null}function q(t,{pile:e,count:n}){return n?G(t,e)?.cards.slice(-n)??
[]:[]}function C(t,{pile:e,count:n}){return t.drags.filter(r=>r.source===e&&r.count===n).map(r=>r.target)}function De({picks:t=[]},e,n){return t.some(o=>o.pick===
e&&o.card===n)}function gt({picked:t=[],taps:e,drags:n},o){let r=e.includes(o)||n.some(s=>s.source===o);return t.includes(o)&&!r}function re(t,e){let n=t.drags.
filter(r=>r.source===e.name).map(r=>r.count),o=ue(e)||n.length===0?1:Math.min(...n);return{pile:e.name,count:Math.min(o,e.cards.length)}}function Tn(t,e){let n=e.find(({kind:l})=>["gesture","undo","redo"].includes(l));if(!n)return t;let{source:o="",count:r=0,target:s=""}=n,a={pile:o,count:r};if(o===
s||!C(t,a).includes(s))return{...t,drags:[]};let i=t.piles.map(l=>l.name===o?{...l,cards:l.cards.slice(0,-r)}:l.name===s?{...l,cards:[...l.cards,...q(t,a)]}:l);
return{...t,piles:i,drags:[]}}var En=t=>t.startsWith("foundation"),Mn=(t="")=>`foundation-${t[1]}`;function Ie({session:t}){return{nameOf:e=>e.startsWith("column")?t.word("column",{number:e.
split("-")[1]??""}):t.word(e.replace("-","_")),meant:(e,n)=>En(n)?Mn(e):n,home:(e,n)=>En(n.pile)?void 0:Mn(q(e,n)[0]),stock:()=>"stock",takesNothing:e=>e==="was\
te",explainsTap:e=>e==="stock"}}var nr=["own","edited","unclaimed","twin"];function se({shelf:t,notes:e},n){if(t!==n.shelf||e===null)return null;if(e.call===void 0)return"unclaimed";let o=e.cell===n.cell;return e.call===n.call?o?"own":
"twin":o&&n.cell!==""?"edited":null}function _n(t,e){let n=[];for(let o of nr){let r=t.filter(i=>se(i,e)===o),s=r.findIndex(i=>i.finished),a=s<0?r:r.slice(0,s);
if(n.push(...a.map(i=>[i,o])),o==="own"&&r.length>0)return n.slice(0,1)}return n.slice(0,4)}function On(t,e,n){return n||t.player===e||t.host===e}function Ln(t,e,n){
let o=se(t,e);return t.untouched?o==="own"||o==="edited":o==="own"&&n&&t.finished}var Rn=.24;function Pn(t,e){let{session:n}=t,o=H(n).games??[],r=o.map(d),s=t.button("back_to_table",()=>p(!1)),a=c("div",{class:"cw-gallery-head"},c("h2",{},t.label(
"choose_game")),s),i=c("div",{class:"cw-gallery",role:"group"},a,c("div",{},...r));t.root.append(t.name(i,"games"));let l;function d(m){let[f,g]=[c("b"),t.label(
"last_played",{class:"cw-last"})],b=S("cw-choice",()=>h(m.game),or(m),f,g);return b.dataset.game=m.game,t.watch(()=>{y(f,n.text(m.name)),v(b,{"aria-current":m.game===
xe()&&"true"})}),b}function h(m){let f=ke(m);if(et(f),p(!1),f===n.snapshot.variant)return;let g=e.others().filter(b=>se(b,n.snapshot)==="own"&&!b.untouched).find(
({notes:b})=>`${b?.start}`.startsWith(`${f} `));g?e.resume(g):n.send({kind:"choose_game",variant:f})}function u(m){let f=r.filter(({offsetTop:T})=>T===r[0]?.offsetTop).
length,g={ArrowLeft:-1,ArrowRight:1,ArrowUp:-f,ArrowDown:f}[m.key],b=r.indexOf(E(m));return g&&r[b<0?0:b+g]?.focus(),m.key==="Escape"&&p(!1),g!==void 0||m.key===
"Escape"}function p(m){l=m,n.changed();let f=r[o.findIndex(({game:g})=>g===H(n).game)];m&&(f??s).focus({preventScroll:!0})}return t.watch(({choosing:m})=>{let f=l??
!!m;f!==!!t.body.hidden&&t.takeKeys(f?u:null),x(t.body,!f),x(i,f),x(s,l===!0||n.snapshot.offer!==null)}),()=>p(!0)}function or({piles:t}){let e=t.split(" ").map(
u=>u.split(",")).map(([u,p,m])=>({x:Number(u),y:Number(p),kinds:m||"e"})),n=Math.max(...e.map(({y:u,kinds:p})=>u===0?p.length:0)),o=1.45+Rn*n,r=e.flatMap(({x:u,
y:p,kinds:m})=>[...m].map((f,g)=>({kind:f,x:u*1.12,y:p*o+g*Rn}))),s=Math.max(...r.map(({x:u})=>u+1)),a=Math.max(...r.map(({y:u})=>u+1.4)),i=Math.min(1/s,.62/a),
l=u=>`${(100*i*u).toFixed(1)}cqw`,d=r.map(({kind:u,x:p,y:m})=>c("i",{"data-kind":u,style:`left:${l(p)};top:${l(m)}`})),h=`--w:${l(1)};width:${l(s)};height:${l(a)}`;
return c("span",{class:"cw-miniature"},c("span",{style:h},...d))}var W="best",Cn={nameOf:t=>t,meant:(t,e)=>e,home:rr,stock:sr,takesNothing:()=>!1,explainsTap:()=>!0};function rr(t,e){let n=C(t,e).flatMap(s=>G(t,s)??[]),o=n.filter(
s=>Hn(s)===Math.min(...n.map(Hn)));return o.length===1||o.every(s=>O(s)===0)?o[0]?.name:void 0}function Hn(t){return t.fan?O(t)?1:2:O(t)||t.sign?0:3}function sr({
piles:t,taps:e}){let n=t.filter(s=>s.cards.length===0&&!B(s)),o=n.filter(s=>e.includes(s.name));return(o.length?o:n.filter(s=>s.hidden>1)).toSorted((s,a)=>a.hidden-
s.hidden)[0]?.name}var Y=t=>t.startsWith("foundation"),An=t=>t.startsWith("cell");function Dn(t){let{session:e}=t,n=Ie(t),o=()=>H(e).goal,r=()=>o()==="chain"||o()==="pairs",s=d=>G(
e.snapshot.table,d);function a(d){let[h="",u=""]=d.split("-");return Number(u)?Y(d)&&r()?e.word("discards"):e.word(h==="column"&&!s(d)?.fan?"place":h,{number:u}):
n.nameOf(d)}function i(d,h){return(Y(h)?e.snapshot.table.drags:[]).find(m=>Y(m.target)&&s(m.source)?.cards.at(-1)===d)?.target??h}function l(d,h){if(o()!=="foun\
dations")return W;if(Y(h.pile))return;let[u,p]=[C(d,h),d.piles.map(({name:f})=>f)],m=p.some(An)||h.count>1?W:p.find(Y);return u.find(Y)??u.find(An)??m}return{...n,
nameOf:a,meant:i,home:l,stock:()=>s("stock")?.name,takesNothing:d=>d==="waste"&&!r(),explainsTap:d=>d==="stock"||r()&&!!s(d)?.hidden,hasOneWay:d=>o()==="chain"?
d.count>0&&d.pile!=="waste"&&!s("cell-1"):r()&&C(e.snapshot.table,d).some(Y)}}var ar=3,Ve=class{constructor(e,n=async o=>o){this.session=e;this.whole=n;let{signal:o}=e;this.clock=new _e(e,()=>Number(this.own()?.notes?.clock)||0),this.clock.
onTick=()=>{this.clockRan||=this.clock.running,(Math.abs(this.clock.seconds-this.storedSeconds)>=ar||!this.clock.running)&&this.storeClock()},window.addEventListener(
"pagehide",()=>this.storeClock(),{signal:o}),e.listen("change:_save",()=>this.store())}session;whole;clock;trouble=null;storedSeconds=0;clockRan=!1;last={game:"",
time:0};familiar=!1;settled="";handedOver=new Map;get offered(){let{offer:e}=this.session.snapshot;return e===null?void 0:this.others().find(({name:n})=>n===e)}others(){
let{game:e}=this.session.snapshot;return(this.attempt(()=>this.shelves.entries())??[]).filter(o=>o.name!==e&&!o.finished)}async greeting(){let e=this.session.snapshot;
this.store();let n=e.autosave?this.attempt(()=>this.shelves.entries())??[]:[],o=({shelf:s,notes:a})=>s===e.shelf&&a===null;n.some(o)&&(this.trouble="corrupt_sav\
e");let r=_n(n,e).map(([{name:s,text:a,notes:i},l])=>(this.handedOver.set(s,i?.saved_at),{name:s,text:a,claim:l,cell:i?.cell}));return r[0]&&(r[0].text=await this.
whole(r[0].text)),{saves:r}}async resume(e){let{name:n,text:o,notes:r}=e,s=se(e,this.session.snapshot);return this.handedOver.set(n,r?.saved_at),this.session.send(
{kind:"resume",name:n,claim:s,text:await this.whole(o)})}remove(e){this.attempt(()=>this.shelves.remove(e)),this.trouble!=="storage_blocked"&&(this.trouble=null),
this.store(),this.session.changed()}get shelves(){return new Re(this.session.snapshot.kind)}own(){let{shelf:e,game:n,autosave:o}=this.session.snapshot;return o&&
this.attempt(()=>this.shelves.find(e,n))||null}store(){let{model:e,snapshot:n,client:o}=this.session,r=e.get("_save"),{shelf:s,game:a,over:i}=n,l=`${r.game} ${r.
revision}`;if(n.replaced||r.game!==a||l===this.settled)return;let d=this.own();this.familiar||=d!==null,On(r,o,this.familiar)&&(this.attempt(()=>{let h=a!==this.
last.game;if(this.last={game:a,time:Math.max(Date.now(),this.last.time+1)},(d?.notes?.revision??-1)<r.revision){let u={revision:r.revision,saved_at:this.last.time};
this.shelves.write(s,a,r.text,{...u,clock:this.secondsOf(a)})}[this.settled,this.familiar]=[l,!0],this.trouble!=="corrupt_save"&&(this.trouble=null);for(let u of h||
i?this.shelves.entries():[]){let p=this.handedOver.get(u.name)===u.notes?.saved_at;(u.name===r.replaces&&p||Ln(u,n,i))&&u.name!==a&&this.shelves.remove(u)}}),this.
session.changed())}secondsOf(e){let n=this.clock.game===e?this.clock.seconds:this.session.snapshot.clock;return Math.round(n*10)/10}storeClock(){if(!this.clockRan)
return;[this.clockRan,this.storedSeconds]=[!1,this.clock.seconds];let e=this.own();if(!e?.notes)return;let n=this.secondsOf(e.name);this.attempt(()=>this.shelves.
write(e.shelf,e.name,e.text,{clock:n}))}attempt(e){try{return e()}catch(n){this.trouble=pe(n)?"storage_full":"storage_blocked";return}}};function In(t){return t.closest("[data-news]")!==null}function Vn(t,e,n,o){let r=c("div",{class:"cw-notice cw-warning",role:"status"}),s=c("div",{"data-news":o}),
a=t.snapshot.replaced?.by;return t.watch(()=>y(r,t.word(a?"replaced_by":"replaced")),n),a&&e.getWidget(`anywidget:${a}`).then(i=>n.aborted?void 0:i.render({el:s,
signal:n})).catch(()=>{a=null,t.changed()}),c("div",{class:"cw-replaced"},r,s)}function Nn(t){let e={language:null,theme:null,...t.preferences};return()=>{let n,o,r,s=!1;async function a(){n.askWhileOwed(),Ct(n,e);let d={kind:"hello",language:nt(),
today:V()};n.tell({...d,...await t.greeting?.(o,n)})}function i(){n.listen("change:_snapshot",()=>{n.snapshot.admitted===n.client&&(r??=a())}),n.tell({kind:"kno\
ck"})}async function l(d,h,u){if(n.snapshot.replaced)return[Vn(n,h,u,s)];if(In(d)?s||i():r??=a(),s=!0,await r,u.aborted)return[];let p=new be(n,t.name,u);return t.
draw(p,o,h),[p.root,p.exit]}return{initialize({model:d,signal:h}){n=new Ee(d,h),n.listen("msg:custom",u=>{u.client===n.client&&oe(u.name,u.text)});for(let u of[
...Object.keys(e),...t.switches??[]])n.listen(`change:${u}`,()=>n.changed());o=t.share(n)},render({el:d,signal:h,host:u}){let p=M(),m;n.watch(async()=>{if(!p([n.
snapshot.replaced]))return;m?.abort(),m=new AbortController;let f=m.signal,g=await l(d,u,AbortSignal.any([h,f]));f.aborted||(d.append(...g),f.addEventListener("\
abort",()=>{for(let b of g)b.remove()}))},h)}}}}var Gn=8,Ne=class{constructor(e,n,o,r){this.view=e;this.saver=n;this.sheet=o;this.line=r;e.root.addEventListener("focusout",s=>{!e.root.contains(s.relatedTarget)&&
n.clock.running&&e.session.tell({kind:"clock"})})}view;saver;sheet;line;menuItems(){let{view:e}=this,n=e.command("take_back",L);return e.watch(o=>x(n,o.canTakeBack&&
o.touched)),[n,e.button("saved_games",()=>this.openList(),L),this.saveToFile(L),e.button("open_file",()=>He(o=>this.upload(o)),L)]}offers(){let{view:e,saver:n}=this,
o=e.command("take_back",{icon:"undo"}),r=e.button("continue_saved",()=>{let{offered:i}=n;i?n.resume(i):this.openList()}),s=c("span"),a=c("span",{class:"cw-offer"},
r,s);return e.watch(i=>{let{offered:l}=n,d=String(e.session.text(l?.notes?.about));x(o,i.canTakeBack&&!i.touched),x(a,l!==void 0),y(s,d),v(r,{"aria-description":d})}),
[o,a]}notice(){let{view:e,saver:n}=this,o=c("span"),r=this.saveToFile(),s=c("div",{class:"cw-notice cw-warning"},o,r),a=!1,i=e.button("dismiss",()=>{a=!0,e.session.
changed()});return s.append(i),e.watch(({fleeting:l,autosave:d,touched:h})=>{let u=l&&d&&h&&!a,p=n.trouble??(u?"storage_fleeting":null);x(s,p!==null),x(r,p!=="c\
orrupt_save"),x(i,p==="storage_fleeting"),y(o,p?e.session.word(p):"")}),s}saveToFile(e={}){let{view:n}=this;return n.button("save_to_file",()=>n.session.send({kind:"\
download"}),e)}async upload(e){let{session:n}=this.view;e.size>Gn*1e6?this.line.say(n.word("file_too_large",{megabytes:Gn}),"refusal"):n.send({kind:"open_file"},
[await e.arrayBuffer()])}openList(){let e=F(),n=this.saver.others().map(s=>this.row(s,e)),o=c("ul",{class:"cw-saves"},...n),r=c("p",{},this.view.session.word("n\
o_saved_games"));this.sheet.open("saved_games",e,n.length?o:r)}row(e,n){let{session:o}=this.view,{notes:r,shelf:s,name:a,text:i}=e,l=r?.saved_at&&ir(r.saved_at,
o.language),h=s&&s!==o.snapshot.shelf&&o.word("other_notebook",{place:s}),u=(g,b)=>S("cw-button",b,o.word(g)),p=u("delete",()=>{p.textContent!==o.word("delete")&&
(this.saver.remove(e),j(f),f.remove()),p.textContent=o.word("delete_for_good")}),m=c("span",{},String(o.text(r?.about)||o.word("unreadable")),c("small",{},[l,h].
filter(Boolean).join(" · "))),f=c("li",{},m,u("continue",()=>this.sheet.closeAfter(this.saver.resume(e),n)),u("download",async()=>oe(`${o.snapshot.kind}-${a.slice(
0,6)}.json`,await this.saver.whole(i))),p);return f}};function ir(t,e){let n=Me(e);return new Date(t).toLocaleString(n,{dateStyle:"medium",timeStyle:"short"})}var cr=200,Ge=class{element=c("p",{class:"cw-message",role:"status"});constructor(e,n=()=>""){let{session:o}=e,r=M();e.watch(({message:s,revision:a})=>{let i=(s?.
to??o.client)===o.client?s:null,l=o.text(i?.text),d=l.includes(n())?l:`${l} ${n()}`.trim();r([d,i?.serial,i?0:a])&&this.say(d,i?.tone)})}say(e,n="plain"){v(this.
element,{"data-tone":n}),n==="plain"?y(this.element,e):this.element.replaceChildren(c("span",{},e))}};function Bn(t,...e){let n=[lr(t),dr(t),pr(t),...e];return c(
"div",{class:"cw-notices","aria-live":"polite"},...n)}function lr(t){let{session:e}=t,n=c("span"),o=c("span",{"aria-hidden":"true",class:"cw-number"}),r=[c("spa\
n",{class:"cw-spinner"}),n,o,t.command("cancel")],s=c("div",{class:"cw-notice cw-busy",hidden:!0},...r),a;return t.watch(({busy:i})=>{v(t.root,{"data-busy":i!==
null}),y(n,e.text(i?.label)),y(o,i?.count?e.word("searched",{count:i.count}):""),i?a??=setTimeout(()=>x(s,!0),cr):(clearTimeout(a),a=void 0,x(s,!1))}),s}function dr(t){
let e=c("div",{class:"cw-notice cw-warning"});return t.watch(()=>{let n=t.session.connection;x(e,n!=="ready"),y(e,n==="ready"?"":t.session.word(n))}),e}function pr(t){
let e=c("code"),n=c("pre"),o=c("div",{class:"cw-notice cw-warning"},t.label("python_error"),e,t.button("dismiss",()=>t.session.send({kind:"dismiss_error"})),c("\
details",{},c("summary",{},t.label("details")),n));return t.watch(({error:r})=>{x(o,r!==null),y(e,r?.trim().split(`
`).at(-1)??""),y(n,r??"")}),o}var Be=220,ur=400,bt=55;function A(t){let e=t.parentElement.getBoundingClientRect(),{offsetLeft:n,offsetTop:o,offsetWidth:r,offsetHeight:s}=t;return new DOMRect(
e.x+n,e.y+o,r,s)}var $e=class{departures=new Map;constructor(e){for(let n of e){let{element:o}=n,r={painted:o.getBoundingClientRect(),resting:A(o)};this.departures.
set(n,r)}}deal(e,n){for(let[o,{element:r,face:s,to:a}]of $n(e).entries())wt(r,n,a,o,ur/e.length,s!==null)}fly(e,n,o){for(let{card:r,element:s,face:a,to:i}of $n(
e)){let l=n.get(r),d=this.departures.get(l),h=Math.max(0,o.indexOf(a??""));!l||!d?N(s,[{opacity:0,scale:.8},{}],{duration:Be}):l.pile!==r.pile?wt(s,d.painted,i,
h,bt,!l.face&&a!==null):l.face!==a?N(s,[{scale:"0 1.04"},{scale:"1 1"}],{duration:Be}):(d.resting.x!==i.x||d.resting.y!==i.y)&&mr(s,d.painted,i)}}};function $n(t){
return t.map(e=>({...e,card:e,to:A(e.element)}))}function Fn(t){let e=t.getBoundingClientRect();t.style.translate="",t.parentElement&&wt(t,e,A(t),0,0,!1)}function Wn(t,e){
let n=t.x+t.width/2-(e.x+e.width/2),o=t.y+t.height/2-(e.y+e.height/2);return`${n}px ${o}px`}function mr(t,e,n){le(t),N(t,[{translate:Wn(e,n)},{translate:"0 0"}],
{duration:Be})}function wt(t,e,n,o,r,s){le(t);let[a,i]=[200-o,300+o],l=[{translate:Wn(e,n),scale:s?"0 1":"1 1",zIndex:a},{zIndex:i,offset:.01},{translate:"0 0",
scale:"1 1",zIndex:i}];N(t,l,{duration:Be,delay:o*r})}function zn(t,e,n){let o=e.findLast(({pile:i,box:l})=>!B(i)&&yt(l,n));if(!o)return null;let{pile:r,cards:s}=o;if(!ue(r))return re(t,r);let a=s.findLastIndex(i=>yt(
i,n));return{pile:r.name,count:a<r.hidden?0:O(r)-a}}function Kn(t,e,n,o){let r=t.filter(({pile:i})=>!B(i)||o(i.name)),s=r.findLast(({zone:i})=>yt(i,n)),a={name:null,
score:0};for(let i of r){let d=(hr(i.zone,e)/(e.width*e.height)+ +(i===s))*(o(i.pile.name)?4:1);d>a.score&&(a={name:i.pile.name,score:d})}return a.name}function vt(t,e,n){
let o=me([...new Set([...t,e])]);return o.at((o.indexOf(e)+n)%o.length)??e}function jn(t,e,n){let o=({at:a})=>(a[1]-e.at[1])*n,r=a=>2*o(a)+Math.abs(a.at[0]-e.at[0]);
return me(t).filter(a=>o(a)>0).sort((a,i)=>r(a)-r(i))[0]??e}function Un(t){let e=me(t);return e.map(({at:o})=>e.filter(r=>r.at[1]===o[1])).reduce((o,r)=>r.length>=
o.length?r:o,[])}function qn(t,e){return e.slice(e.indexOf(t)+1).some(n=>{let[o,r]=[n.at[0]-t.at[0],n.at[1]-t.at[1]];return O(n)>0&&o>0&&o<.8&&Math.abs(r)<.1})}
function me(t){return t.toSorted((e,n)=>e.at[1]-n.at[1]||e.at[0]-n.at[0])}function yt(t,{x:e,y:n}){return e>=t.x&&e<=t.x+t.width&&n>=t.y&&n<=t.y+t.height}function hr(t,e){
let n=Math.min(t.x+t.width,e.x+e.width)-Math.max(t.x,e.x),o=Math.min(t.y+t.height,e.y+e.height)-Math.max(t.y,e.y);return Math.max(0,n)*Math.max(0,o)}function Xn(t){return t.flatMap(({name:e,hidden:n,cards:o})=>[...Array(n).fill(null),...o].map((r,s)=>({pile:e,index:s,face:r})))}var Yn=(t,e)=>t.pile===e.pile&&
t.index===e.index,Jn=(t,e)=>e.face!==null&&t.face===e.face,fr=[(t,e)=>Yn(t,e)&&t.face===e.face,(t,e)=>Jn(t,e)&&t.pile!==e.pile,Jn,(t,e)=>Yn(t,e)&&(t.face===null||
e.face===null),t=>t.face===null,(t,e)=>e.face===null];function Zn(t,e){let n=new Map,o=[...t];for(let r of fr)for(let s of e.filter(a=>!n.has(a))){let a=o.findLastIndex(
i=>r(i,s));a>=0&&n.set(s,o.splice(a,1)[0])}return n}var xt=1.4,gr=.24,wr=.075,Qn={down:2.5,right:1.76},to={down:.38,right:.44},kt={right:{along:0,pitch:1+wr},down:{along:1,pitch:xt+gr}};function St(t){let e=Math.
max(0,O(t)-(t.spread??1/0));return Array.from({length:O(t)},(n,o)=>({down:Math.max(0,Math.min(o,t.hidden)-e),up:Math.max(0,o-Math.max(e,t.hidden))}))}function Tt(t){
return t.fan!=="right"?t.fan?.11:0:Math.min(to.right,1.5/Math.max(1,t.hidden))}function Et(t,e=new Map){let n=new Map(t.map(h=>[h.name,Math.max(br(h),e.get(h.name)??
0)])),[o,r]=[eo(t,"right",n),eo(t,"down",n)],s=new Map,a=Math.max(0,...t.map(h=>h.at[0]))+1,[i,l]=[0,xt],d=null;for(let h of t){let[u,p]=[o.start(h),r.start(h)],
m=h.fan==="down"&&h.spread?n.get(h.name)??0:null,f=h.fan&&(m??{right:o,down:r}[h.fan].room(h));s.set(h.name,{shift:u-h.at[0]*kt.right.pitch,top:p,room:f});let g=f===
null?h.fan:null,b=Math.max(n.get(h.name)??0,h.spread?0:Qn.right);i=Math.max(i,u+(g==="right"?b:0)-(a-1)*kt.right.pitch),l=Math.max(l,p+xt+(g==="down"?Qn.down:m??
0)),g==="down"&&(d=Math.max(d??0,p))}return{places:s,columns:a,extra:i,height:l,floor:d,reaches:n}}function br(t){let{down:e=0,up:n=0}=St(t).at(-1)??{};return t.
fan?e*Tt(t)+n*to[t.fan]:0}function eo(t,e,n){let{along:o,pitch:r}=kt[e],s=o?0:1,a=(u,p)=>u.fan===e&&p.at[o]-u.at[o]>.99&&Math.abs(p.at[s]-u.at[s])<.9,i=new Map,
l=u=>u.at[o]*r+(i.get(u.at[o])??0),d=0;for(let u of t.toSorted((p,m)=>p.at[o]-m.at[o])){for(let p of t.filter(m=>a(m,u))){let m=l(p)+(n.get(p.name)??0)+r;d=Math.
max(d,m-u.at[o]*r)}i.set(u.at[o],d)}return{start:l,room:u=>{let p=t.filter(m=>a(u,m)).map(l);return p.length?Math.min(...p)-l(u)-r:null}}}function Fe({hand:t,fan:e,spread:n,hidden:o,cards:r}){let a=t&&e==="right"&&n===null&&o===0?Math.max(1,Math.ceil(r.length/13)):1;return{rows:a,length:a>1?Math.ceil(
r.length/a):1/0}}function no(t){return t.map(e=>{let o=t.filter(({at:s})=>e.at[1]-s[1]>.99).reduce((s,a)=>s+Fe(a).rows-1,0),r=[e.at[0],e.at[1]+o*.5];return{...e,
at:r,cards:e.cards.slice(0,Fe(e).length)}})}var We=class{constructor(e,n){this.view=e;this.roles=n;this.element=e.name(c("div",{class:"cw-board",role:"application"}),"table")}view;roles;element;cards=[];piles=new Map;shown=[];plan=Et(
[]);layoutDiffers=M();pile(e){return this.piles.get(e??"")}elementsOf(e){return(e?.count?this.cards.filter(o=>o.pile===e.pile):[]).slice(-(e?.count??0)).map(o=>o.
element)}runFrom(e){let n=this.cards.find(r=>r.element===e),o=this.shown.find(({name:r})=>r===n?.pile);return n&&o?{pile:o.name,count:O(o)-n.index}:null}draw(e,{
deal:n,order:o=[]}={}){if(this.layoutDiffers(e.piles)||n){let r=this.cards.length&&this.element.offsetWidth&&new $e(this.cards),s=this.layOut(e.piles,n);r&&n?this.
deal(r,this.roles.stock(e)):r&&r.fly(this.cards,s,o)}for(let r of e.piles){let s=this.pile(r.name);v(s,{"aria-label":this.describe(r,this.ownerOf(e,r))})}this.nameOwners(
e);for(let{element:r,face:s}of this.cards)s&&v(r,{"aria-label":this.view.session.word(s)})}mark(e,n,o=[]){let r=new Set([...this.elementsOf(n),...o.map(s=>this.
pile(s))]);for(let s of[...this.cards.map(a=>a.element),...this.piles.values()])v(s,{[`data-${e}`]:r.has(s)})}markCards(e,n){for(let{element:o}of this.cards)v(o,
{[`data-${e}`]:n.some(r=>r.element===o)})}label(e){for(let{element:n,face:o,pile:r,index:s}of this.cards)v(n,{"data-label":e[o??`${r}/${s}`]});for(let n of this.
piles.values()){let o=n.querySelectorAll("[data-label]");for(let[r,s]of o.entries())he(s,{nth:r})}}measure(){let e=this.element.getBoundingClientRect().bottom;return this.
shown.map(n=>{let o=this.pile(n.name),r=o.getBoundingClientRect(),a=n.fan==="down"&&this.plan.places.get(n.name)?.room===null?new DOMRect(r.x,r.y,r.width,e-r.y):
r;return{pile:n,box:r,zone:a,cards:[...o.children].map(A)}})}deal(e,n){let{x:o,y:r,width:s}=this.element.getBoundingClientRect(),a=this.pile(n)?.getBoundingClientRect()??
new DOMRect(o,r,s,0),i=this.cards.filter(l=>l.pile!==n);e.deal(i,a)}ownerOf({owners:e},{owner:n}){return this.view.session.text(e?.[n??-1]?.title)}nameOwners(e){
for(let{element:n,pile:o,index:r}of e.owners?this.cards:[]){let s=e.piles.find(({name:d})=>d===o),i=s===e.piles.find(({owner:d})=>d===s.owner)&&r===O(s)-1&&this.
ownerOf(e,s),l=!!(i&&e.owners?.[s.owner??-1]?.toMove);v(n,{"data-owner":i||null,"data-to-move":l})}}describe({name:e,hidden:n,cards:o,fan:r,spread:s},a){let{session:i}=this.
view,l=r?s??o.length:1,d=o.slice(-l).map(u=>i.word(u));n&&d.unshift(i.word("face_down",{count:n}));let h=i.own(this.roles.nameOf(e));return`${a&&`${a}, `}${h}: ${d.
join(", ")||i.word("empty")}`}layOut(e,n=!1){let o=Xn(e),r=Zn(this.cards,o);this.cards=o.map(d=>{let h=r.get(d),u=h?.face===d.face?h.element:d.face?vr(d.face):yr();
return Object.assign(d,{element:u})}),this.shown=e,this.plan=Et(no(e),n?void 0:this.plan.reaches),this.piles=new Map(e.map(d=>[d.name,this.drawPile(d)]));let{columns:s,
extra:a,height:i,floor:l}=this.plan;return he(this.element,{columns:s,extra:a,height:i,floor:l}),ze(this.element,[...this.piles.values()]),r}drawPile(e){let{name:n,
at:o,fan:r,sign:s,hidden:a,overlapped:i}=e,l=this.pile(n)??c("button",{type:"button",class:"cw-pile"}),d=this.cards.filter(b=>b.pile===n).map(b=>b.element),h=St(
e),{rows:u,length:p}=Fe(e);for(let[b,T]of d.entries()){let w=Math.floor(b/p)*.8;he(T,{...h[b%p],drop:w||null})}let{down:m=0,up:f=0}=h.slice(0,p).at(-1)??{},g=this.
plan.places.get(n);return he(l,{x:o[0],...g,downs:m,ups:f,lean:Tt(e)}),he(l,{drops:u>1?(u-1)*.8:null}),v(l,{"data-pile":n,"data-count":O(e),"data-fan":r,"data-s\
ign":s||null,"data-overlapped":i,"data-edge-only":qn(e,this.shown),"data-hand":e.hand,"data-hemmed":g.room!==null,"data-counted":!r&&(a>1||s!==""),tabindex:B(e)?
-1:null}),ze(l,d),l}};function ze(t,e){for(let n of[...t.children])e.includes(n)||(j(n),n.remove());for(let[n,o]of e.entries())t.children[n]!==o&&(j(o),t.insertBefore(
o,t.children[n]??null))}function he(t,e){for(let[n,o]of Object.entries(e))t.style.setProperty(`--${n}`,o===null?null:String(+o.toFixed(4)))}function yr(){return c(
"span",{class:"cw-card cw-back"})}function vr(t){let e=t.charAt(0).replace("T","10"),n="JQK".includes(e)?"cw-card cw-court":"cw-card";return c("span",{class:n,role:"\
img","data-card":t,"data-suit":t[1]},c("span",{class:"cw-rank","data-rank":e}),c("span",{class:"cw-pip"}),c("span",{class:"cw-centre"}))}var Ke=class{constructor(e,n,o){this.view=e;this.board=n;this.roles=o}view;board;roles;run=null;table;onRelease=()=>{};get targets(){return this.run?C(this.table,
this.run):[]}get canWiden(){let{table:e,run:n}=this,o=G(e,n?.pile),r=e.drags.some(s=>s.source===n?.pile&&s.count!==n.count);return o!==void 0&&(ue(o)||r)}fits(e){
return this.targets.includes(this.meant(e))}follow(e,n){let o=this.board.elementsOf(this.run);this.table=e,n();let r=this.board.elementsOf(this.run),s=o.length===
r.length&&o.every((a,i)=>a===r[i]);this.hold(s&&!e.over?this.run:null)}touch(e){let{table:n,run:o}=this,r=n.taps.includes(e.pile),a=(e.pile===o?.pile||this.roles.
takesNothing(e.pile))&&e.count>0&&!(e.pile===o?.pile&&e.count===o.count);if(o&&!a&&(!r||this.fits(e.pile)||e.pile===o.pile))return this.putOn(e.pile)?"put":null;
let i=n.tapping&&C(n,e).length===0;return r||e.count===0||!n.dragging||n.over||i?((r||this.roles.explainsTap(e.pile))&&this.tap(e.pile),r?"tapped":null):(this.pickUp(
e),null)}pickUp(e){if(!e?.count||this.table.over)return;let n=q(this.table,e);if(n.length<e.count)return;this.hold(e);let{session:o}=this.view,r={card:n.map(s=>o.
word(s)).join(", "),places:this.targets.map(s=>this.roles.nameOf(s)).join(", ")};this.view.announce(o.word(r.places?"holding":"holding_stuck",r))}widen(e){this.
run&&this.pickUp({...this.run,count:this.run.count+e})}letGo(){this.run&&this.view.announce(this.view.session.word("let_go")),this.hold(null)}putOn(e){let{run:n}=this;
return n&&e!==n.pile?this.drag(n,this.meant(e)):(this.letGo(),!1)}sendHome(e){if(!e.count)return!1;let n=C(this.table,e).length===0&&!this.table.taps.includes(e.
pile),o=this.roles.home(this.table,e)??(n?W:void 0);return o!==void 0&&this.drag(e,o),o!==void 0}playAtOnce(e){let n=e&&this.run&&[this.run.pile,...this.targets].
includes(e.pile),o=e&&!n&&!this.table.over&&this.roles.atOneTap?.(e);return o&&this.drag(e,o),!!o}tap(e){this.hold(null),this.view.session.send({kind:"gesture",
tap:e})}drag(e,n){let o=C(this.table,e).includes(n),[r]=q(this.table,e);return this.hold(null),this.view.session.send({kind:"gesture",source:e.pile,count:e.count,
target:n,card:r}),o}meant(e){let[n=""]=this.run?q(this.table,this.run):[];return this.roles.meant(n,e)}hold(e){this.run&&!e&&this.onRelease(),this.run=e,this.board.
mark("held",e),this.board.mark("target",null,this.targets)}};function ro(t,e,n,o){let r=m=>G(n.table,E(m).closest("[data-pile]")?.dataset.pile),s=()=>n.table.piles.filter(m=>!B(m)||n.fits(m.name)),a=m=>e.pile(m)?.focus({focusVisible:!0});
function i(m,f,g){a(m?f(s(),m,g).name:n.run?.pile??me(s())[0]?.name)}function l(m,f){n.canWiden?n.widen(f>0?-1:1):i(m,jn,f)}function d(){let m=o.stock(n.table);
m!==void 0&&n.tap(m)}function h(m){let f=n.run??(m&&re(n.table,m));f&&!n.sendHome(f)&&n.pickUp(f)}function u(m){let f=Un(n.table.piles)[(m||10)-1];!f||!s().includes(
f)||(a(f.name),n.putOn(f.name))}function p({name:m}){let{taps:f,drags:g}=n.table;return!n.run&&f.includes(m)&&g.some(b=>b.source===m)}e.element.addEventListener(
"click",m=>{let f=r(m);if(!f||m.detail!==0||!s().includes(f))return;let g=f.name===n.run?.pile?n.run:re(n.table,f);o.hasOneWay?.(g)&&n.playAtOnce(g)||n.touch(g)}),
t.onKey(m=>{if($(m)||t.body.inert||m.ctrlKey||m.metaKey)return!1;let f=r(m),g=/^(?:Digit|Numpad)(\d)$/.exec(m.code)?.[1],b={arrowleft:()=>i(f,vt,-1),arrowright:()=>i(
f,vt,1),arrowup:()=>l(f,-1),arrowdown:()=>l(f,1),escape:()=>n.letGo(),d,f:()=>h(f)," ":f&&p(f)?()=>n.pickUp(re(n.table,f)):void 0}[m.key.toLowerCase()];return b?
b():g&&u(Number(g)),!!(b??g)})}var xr={ArrowLeft:-1,ArrowRight:1},je=class{constructor(e,n,o){this.view=e;this.board=n;this.hand=o;let{element:r}=n;e.onKey(a=>this.key(a)),r.addEventListener(
"focusin",()=>this.follow()),r.addEventListener("focusout",()=>n.markCards("cursor",[]));let s=a=>{let i=E(a).closest("[data-card]")??this.cursor;a.detail===0&&
i&&this.play(i)&&a.stopPropagation()};r.addEventListener("click",s,{capture:!0})}view;board;hand;cursor;takes(e){let{table:n,run:o}=this.hand,r=this.board.cards.
find(s=>s.element===e);return!r?.face||o?!1:De(n,r.pile,r.face)||gt(n,r.pile)}play(e){let n=this.board.cards.find(o=>o.element===e);return!n||!this.takes(e)?!1:
(this.view.session.send({kind:"gesture",pick:n.pile,card:n.face}),!0)}follow(){let{table:e}=this.hand,n=i=>!De(e,i.pile,i.face??""),o=this.board.cards.filter(i=>i.
face&&gt(e,i.pile)),r=e.waiting||e.over?[]:o.filter(n);this.board.markCards("idle",r);let s=this.inFocus(),a=s.find(i=>i.element===this.cursor);this.point(a??s.
find(i=>!n(i))??s[0])}inFocus(){let{board:e}=this;return e.cards.filter(({pile:n,element:o})=>e.pile(n)?.matches(":focus")&&this.takes(o))}point(e){this.cursor=
e?.element,this.board.markCards("cursor",e?[e]:[])}key(e){let n=xr[e.key];if(!n||$(e)||this.view.body.inert)return!1;let{board:o,view:r}=this;if(!E(e).closest("\
[data-pile]")){let l=o.pile(o.cards.find(d=>this.takes(d.element))?.pile);return l?.focus({focusVisible:!0}),l!==void 0}let s=this.inFocus(),a=s[s.findIndex(({element:l})=>l===
this.cursor)+n];if(!a?.face)return!1;this.point(a);let i=De(this.hand.table,a.pile,a.face)?"can_pick":"cannot_pick";return r.announce(r.session.word(i,{card:r.session.
word(a.face)})),!0}};var so=6,Ue=class{constructor(e,n,o,r){this.element=e;this.board=n;this.hand=o;this.picker=r;e.addEventListener("pointerdown",s=>this.down(s)),e.addEventListener(
"pointermove",s=>this.move(s)),e.addEventListener("pointerup",s=>this.up(s)),e.addEventListener("pointercancel",()=>this.cancel()),e.addEventListener("contextme\
nu",s=>{this.press&&(s.preventDefault(),s.stopPropagation())}),o.onRelease=()=>this.endDrag()}element;board;hand;picker;press=null;lastTap=null;down(e){if(!e.isPrimary||
e.button!==0||e.ctrlKey)return;this.cancel();let n=zn(this.hand.table,this.board.measure(),e),[o]=this.board.elementsOf(n),{x:r,y:s}=o?A(o):{x:0,y:0};this.press=
{event:e,run:n,card:o,grip:{x:e.clientX-r,y:e.clientY-s},dragged:[]},e.isTrusted&&this.element.setPointerCapture(e.pointerId)}move(e){let{press:n,hand:o}=this;if(n?.
event.pointerId!==e.pointerId||!n.card)return;if(n.dragged.length===0){let[i,l]=[e.clientX-n.event.clientX,e.clientY-n.event.clientY];if(Math.hypot(i,l)<so)return;
let d=this.board.runFrom(n.card),h=d&&this.picker.takes(n.card)&&!C(o.table,d).length;h||o.pickUp(d),n.dragged=h?[n.card]:this.board.elementsOf(o.run),this.board.
markCards("dragged",n.dragged.map(u=>({element:u}))),n.dragged.forEach(le)}let[r]=n.dragged;if(!r)return;let[s,a]=[A(r),this.boxAt(e,n,r)];for(let i of n.dragged)
i.style.translate=`${a.x-s.x}px ${a.y-s.y}px`}up(e){let{press:n,hand:o}=this;if(n?.event.pointerId!==e.pointerId)return;let[r]=n.dragged;if(r&&o.run){let s=this.
boxAt(e,n,r),a=Kn(this.board.measure(),s,e,d=>o.fits(d)),i=A(r),l=Math.hypot(s.x-i.x,s.y-i.y)<i.width/4;a&&!l?o.putOn(a):o.letGo(),l?this.tap(n,e):this.lastTap=
null}else r?this.dropPicked(r,n,e):this.tap(n,e);this.press=null}dropPicked(e,n,o){let[r,s]=[this.boxAt(o,n,e),A(e)],a=e.parentElement?.getBoundingClientRect()??
s,i=o.x<a.left||o.x>a.right;this.endDrag(),Math.hypot(r.x-s.x,r.y-s.y)<s.width/4?this.tap(n,o):(i||Math.abs(r.y-s.y)>s.height/2)&&this.picker.play(e)}cancel(){this.
press?.dragged.length&&this.hand.letGo(),this.endDrag(),this.press=null}boxAt(e,{grip:n},o){let r=this.element.getBoundingClientRect(),{offsetWidth:s,offsetHeight:a}=o,
i=X(e.clientX-n.x,r.left-s/2,r.right-s/2),l=X(e.clientY-n.y,r.top-a/2,r.bottom-a/2);return new DOMRect(i,l,s,a)}endDrag(){this.press?.dragged.length&&(this.press.
dragged.forEach(Fn),this.board.mark("dragged",null),this.press=null)}tap({run:e,card:n},{x:o,y:r,timeStamp:s}){let{hand:a,lastTap:i}=this,l=i&&s-i.time<Te?i:null,
d=l&&Math.hypot(o-l.x,r-l.y)<so,h=l?.pile===e?.pile&&!(n&&this.picker.takes(n)),u=d||h?l:null,p=e&&{x:o,y:r,time:s,card:n,pile:e.pile,spent:u?.spent??!1};if(this.
lastTap=p,!e||!p)a.letGo();else if(!p.spent){if(n&&this.picker.play(n))p.spent=!0;else if(n&&a.playAtOnce(this.board.runFrom(n)))p.spent=!0;else if(n&&u?.card===
n&&a.run&&a.sendHome(a.run))p.spent=!0;else if(!(n&&u?.card===n&&a.targets.length>1)){let m=a.touch((n&&this.board.runFrom(n))??{...e,count:0});p.spent=m==="tap\
ped"&&n!==void 0,m==="put"&&(this.lastTap=null)}}}};var qe=class{constructor(e,n){this.view=e;this.board=new We(e,n),this.hand=new Ke(e,this.board,n),this.element=c("div",{class:"cw-table"},this.board.element),ro(
e,this.board,this.hand,n),this.picker=new je(e,this.board,this.hand),new Ue(this.element,this.board,this.hand,this.picker);let{root:o,session:r}=e;e.watch(()=>v(
o,{"data-four-colour":r.model.get("four_colour")}))}view;element;board;hand;picker;hintDiffers=M();draw(e,n,o={}){let{board:r,hand:s,view:a}=this,i=Tn(e,a.session.
pending),l=i.piles===e.piles?n:null;s.follow(i,()=>r.draw(i,o)),this.picker.follow(),this.hintDiffers(l)&&l&&s.letGo(),this.mark("hinted",l)}mark(e,n){if(n&&"so\
urce"in n)this.board.mark(e,{pile:n.source,count:n.count},[n.target]);else if(n&&"pick"in n){let{cards:o}=this.board,r=o.findLast(({pile:s,face:a})=>s===n.pick&&
a===n.card);this.board.mark(e,null),this.board.markCards(e,r?[r]:[])}else this.board.mark(e,null,n&&"tap"in n?[n.tap]:[])}};var kr=7e3,Mt=36,Sr=104;function ao(t,e,n){let{session:o}=t,r=c("span",{class:"cw-number"}),s=t.button("play_again",()=>o.send({kind:"new_game"}),{class:"cw-but\
ton cw-primary"}),a=c("div",{class:"cw-banner"},c("strong",{},t.label("victory")));a.append(r,s),a.addEventListener("pointerdown",d=>d.stopPropagation());let i=o.
snapshot.won,l=[];return t.watch(d=>{let h=d.won&&!Ae(d.table);if(x(a,h),y(r,`${o.word("moves")} ${d.moves} · ${o.word("time")} ${n}`),d.won===i)return;i=d.won;
for(let m of l)m?.cancel();if(!d.won)return;let u=(d.flight?.length??0)*bt+300,p=[{opacity:0,scale:.6,visibility:"hidden"},{}];l=h?[...Tr(e,u),N(a,p,{duration:400,
delay:u})]:[],Yt(e.element.parentElement,u)}),a}function Tr(t,e){let n=t.element.parentElement.getBoundingClientRect(),r=t.cards.filter(s=>s.face!==null).slice(
-Sr).map(s=>s.element);return r.map((s,a)=>{let i=A(s),l=Math.min(n.width/2-i.height*.45,n.height*.62),d=n.height/2-i.height*.45,h=Array.from({length:Mt+1},(m,f)=>{
let g=a/r.length+f/Mt-1,b=2*Math.PI*g,T=n.x+(n.width-i.width)/2+l*Math.sin(b)-i.x,w=n.y+(n.height-i.height)/2-d*Math.cos(b)-i.y;return{transform:`translate(${T}\
px, ${w}px) rotate(${g}turn) scale(0.75)`,zIndex:250,offset:.12+.76*f/Mt}}),u={transform:"translate(0, 0) rotate(0) scale(1)",zIndex:250,easing:"ease-in-out"},p={
duration:kr,delay:e,easing:"linear",fill:"none"};return N(s,[u,...h,u],p)})}function z(t){return{icon:t,class:Xe}}function io(t,e,n,o){let r=new Ge(t,()=>{let{touched:i,message:l,canTakeBack:d,offer:h}=t.session.snapshot;return i||l||d||
h?"":o.tip()}),s=new qe(t,o.roles),a=new Ne(t,e,n,r);Er(t,s),t.onKey(i=>{let l=Z(i);return l&&t.session.send({kind:l}),l!==null}),s.element.append(ao(t,s.board,
e.clock)),t.root.classList.add("cw-game"),t.body.append(Mr(t,a,o),c("div",{class:"cw-scoreboard"},...o.chips,_r(t,e.clock,o)),s.element,...o.underTable??[],c("d\
iv",{class:"cw-foot"},r.element,...o.inFoot??[],...a.offers()),Bn(t,a.notice()))}function co(t){t.onKey(e=>{let n=e.key.toLowerCase()==="h"&&!$(e)&&!t.body.inert;
return n&&t.session.send({kind:"hint"}),n})}function Er(t,e){let{session:n}=t,o=M(),r=n.snapshot.revision;t.watch(s=>{let a=s.revision!==r;r=s.revision;let i=o(
s.game)&&!s.touched;e.draw(s.table,s.hint??null,{deal:i,order:a?s.flight:[]}),e.mark("played",s.played??null),a&&s.narration&&t.announce(n.text(s.narration))})}
function Mr(t,e,n){let o=t.command("undo",z("undo")),r=t.command("redo",z("redo"));t.watch(i=>{ae(o,i.canUndo),ae(r,i.canRedo)});let s=[...n.options??[],U(t,"fo\
ur_colour"),...Nt(t)],a=[t.command("restart",L),...n.menuItems,...e.menuItems()];return c("div",{class:"cw-toolbar"},t.command("new_game",z("plus")),...n.dealTools??
[],c("span",{class:"cw-spacer"}),o,r,...n.adviceTools??[],c("span",{class:"cw-spacer"}),t.button("how_to_play",n.openHelp,z("question")),It(t,"more",a,s))}function _r(t,e,n){
let o=c("b",{class:"cw-number","data-moves":!0}),r=c("b",{class:"cw-number",role:"timer"});return e.showIn(r,t),t.watch(s=>y(o,String(s.moves))),c("span",{class:"\
cw-counts"},...n.counts??[],c("span",{},t.label("moves")," ",o),c("span",{},t.label("time")," ",r))}function lo(t){let e=c("p",{class:"cw-table-note",role:"status"});return t.watch(n=>{y(e,t.session.own(n.caption)),x(e,n.caption!==""||n.seats!==void 0)}),e}function po(t){
let e=t.name(c("div",{class:"cw-moves",role:"group",hidden:!0}),"buttons"),n=r=>t.session.send({kind:"gesture",button:r}),o=new Map;return t.watch(({buttons:r,hint:s})=>{
let a=e.matches(":focus-within");o=new Map(r.map(({label:i,legal:l})=>{let d=o.get(i)??S("cw-button cw-primary",()=>n(i));return y(d,t.session.own(i)),ae(d,l),v(
d,{"data-hinted":!!s&&"button"in s&&s.button===i}),[i,d]})),ze(e,[...o.values()]),a&&!e.matches(":focus-within")&&e.querySelector("button")?.focus({preventScroll:!0}),
r.length>0&&(e.hidden=!1)}),e}function uo(t,e,n,o){let{session:r}=t,s=o?S("cw-chip cw-games",o):c("b",{class:"cw-game-name"}),a=c("span"),i=S("cw-chip cw-deal",n),l=S("cw-chip",()=>ie(r,"pee\
k",!r.model.get("peek"))),d=c("span",{class:"cw-verdict",role:"status"});t.watch(u=>{y(s,tt(t)),x(s,u.style!=="klondike");let p=u.passesLeft??null;y(a,r.word(p?
"passes_left":"last_pass",{count:p??0})),x(a,p!==null),y(i,r.text(u.title)),x(i,u.numbered),y(l,r.word(r.model.get("peek")?"hint_peeks":"hint_fair")),x(l,u.hasSecrets),
y(d,r.word(u.verdict??"thinking")),v(d,{"data-verdict":u.verdict??"unknown"}),x(d,r.model.get("show_verdict")&&!t.isOff("show_verdict"))});let h=r.snapshot.variants.
length>1?[Or(t,e)]:[];return[s,i,...h,l,d,a]}function Or(t,e){let n=t.session.snapshot.variants.map(o=>{let r=()=>fe(t,e,o),s=t.button(`variant_${o}`,r,{class:"\
cw-chip"});return t.watch(a=>v(s,{"aria-pressed":`${a.variant===o}`})),s});return t.name(c("span",{class:"cw-switch",role:"group"},...n),"variants")}var _t={safe_cards_up:!1,one_tap:!1,left_handed:!1};function mo({session:t},e,n){if(e.hasOneWay?.(n))return W;let{hint:o,table:r,style:s}=t.snapshot,a=s==="own"?
r.taps.includes(n.pile):n.pile.startsWith("foundation");return!t.model.get("one_tap")||a?void 0:o&&"source"in o&&o.source===n.pile&&o.count===n.count&&t.pending.
length===0?o.target:s==="own"?e.home(r,n):W}var Lr=40;function ho(t,e,n){let o=c("input",{type:"text",maxlength:Lr,autocomplete:"off"}),r=["",...n].map(d=>c("option",{value:d})),s=c("optgroup",{},...r.slice(
1)),a=c("select",{},...r.slice(0,1),s),i=()=>t.send({kind:"seat",panel:e,name:o.value,level:a.value||null});o.addEventListener("input",i),a.addEventListener("ch\
ange",i);function l(d){let h={number:e+1};t.pending.length===0&&t.connection!=="dead"&&(o.value!==d.name&&(o.value=d.name),a.value=d.level??""),v(o,{"aria-label":t.
word("player_name",h),placeholder:t.text(d.title)||t.word("type_a_name")}),v(a,{"aria-label":t.word("player_kind",h)}),v(s,{label:t.word("computer_level")});for(let u of r)
y(u,t.word(u.value?`level_${u.value}`:"person"))}return{element:c("div",{class:"cw-seat"},o,a),update:l}}function fo(t,{toMove:e,winner:n}){v(t,{"aria-current":e?
"true":null,"data-winner":n})}function go(t,e){let{session:n}=t,{seats:o,levels:r=[]}=n.snapshot;if(!o)return[];let s=o.map((l,d)=>ho(n,d,r)),a=()=>e.open("players",...s.map(l=>l.element)),i=s.
map((l,d)=>{let[h,u,p]=[c("b"),c("small"),c("span",{class:"cw-number"})],m=S("cw-chip cw-sitter",a,h," ",u," ",p);return v(m,{"data-seat":d,"aria-haspopup":"dia\
log"}),t.watch(f=>{let g=f.seats?.[d];g&&(l.update(g),fo(m,g),y(h,n.text(g.title)),y(u,g.level?n.word(`level_${g.level}`):""),y(p,g.score))}),m});return[t.name(
c("div",{class:"cw-sitters",role:"group"},...i),"players")]}function wo(t){let{session:e}=t,n=t.body.querySelector(".cw-table");if(!e.snapshot.seats||!n)return;
let o=c("strong"),r=t.command("unveil",{class:"cw-button cw-primary"}),s=c("div",{class:"cw-banner cw-curtain"},o,t.label("look_away"),r);s.addEventListener("po\
interdown",i=>i.stopPropagation()),n.append(s);let a=M();t.watch(({seats:i,curtain:l})=>{let d=l==null?void 0:i?.[l];y(o,e.word("curtain",{name:e.text(d?.title)})),
x(s,d!==void 0);let h=t.root.matches(":focus-within")&&!t.body.inert;!a(l)||!d||(t.forgetAnnouncements(),h&&r.focus({preventScroll:!0}))})}function bo(t,e){let{session:n}=t,{name:o,rules:r,table:s,buttons:a}=n.snapshot,i=!!s.picked?.length,l=s.taps.length>0||!(s.dragging||i||a.length),d=n.own("__do\
c__"),h=d==="__doc__"?r:d.split(/\n\s*\n/),u=[...s.dragging?n.list("drag_controls"):[],...i?n.list("pick_controls"):[],...l?n.list("tap_controls"):[],...a.length?
n.list("button_controls"):[],...["hint","undo"].flatMap(p=>t.isOff(p)?[]:n.list(`${p}_controls`))];e.open("how_to_play",c("h3",{},n.own(o)||n.word("name")),...(h.
length?h:[n.word("no_rules")]).map(p=>c("p",{},p)),c("h3",{},n.word("controls")),c("ul",{},...u.map(p=>c("li",{},p))))}function yo({session:t},e){let o=c("input",
{...{type:"text",maxlength:100,"data-first":!0},value:t.snapshot.deal}),r=F(),s=()=>e.closeAfter(t.send({kind:"enter_deal",text:o.value}),r),a=c("form",{},c("la\
bel",{},t.word("deal_number"),o));a.addEventListener("submit",i=>{i.preventDefault(),s()}),e.open("enter_deal",a,c("small",{},t.word("same_number")),r,S("cw-but\
ton cw-primary",s,t.word("play_deal"))),o.select()}var kl=Nn({name:"game",preferences:{four_colour:!1,winnable_only:!1,difficulty:null,peek:!0,show_verdict:!1,scoring:null,..._t},switches:["_family"],share:t=>[new Ve(
t),yn(t,t.snapshot.kind)],greeting:async([t],{model:e,snapshot:n})=>({...await t.greeting(),winnable_only:e.get("winnable_only"),difficulty:e.get("difficulty"),
variant:n.choosing&&ke(xe())}),draw(t,[e,n]){let{session:o}=t,r=new ye(t),s=Rr(t,r),a=H(o).games?.length?Pn(t,e):void 0,i=(f,g)=>(t.watch(b=>x(g,f(b))),g),l=f=>i(
g=>g.canDecide,f),d=f=>Lt(t,e,f),h=f=>o.word(String(f??"any_difficulty")),u=vn(t,r,n,f=>kn(t,f)),p=t.button("play_again",()=>o.send({kind:"new_game"})),m=t.command(
"finish",{icon:"play",class:"cw-button cw-primary"});t.root.classList.add(s.class),t.watch(({table:f,won:g})=>v(t.root,{"data-ended":f.over&&!g,"data-goal":H(o).
goal})),io(t,e,r,{roles:{...s.roles,atOneTap:f=>mo(t,s.roles,f)},tip:()=>Pr(t),openHelp:s.openHelp,dealTools:[l(t.button("daily",()=>d(V()),z("calendar")))],adviceTools:[
t.command("hint",z("bulb")),t.command("review",z("chart"))],menuItems:[...a?[t.button("games",a,L)]:[],i(f=>f.numbered,t.button("enter_deal",s.openDealBox,L)),l(
t.button("calendar",()=>Zt(t,r,n,d),L)),i(f=>f.recorded,u)],options:[...a?Ut(t,e):[],nn(t),l(Q(t,"difficulty",h)),l(U(t,"winnable_only")),i(f=>f.hasSecrets,U(t,
"peek")),i(()=>!t.isOff("show_verdict"),U(t,"show_verdict")),...Object.keys(_t).map(f=>i(g=>g.comforts.includes(f),U(t,f)))],chips:[...uo(t,e,s.openDealBox,a),...go(
t,r)],counts:[tn(t)],underTable:[lo(t),po(t)],inFoot:[i(f=>f.canFinish,m),i(({table:f,won:g,review:b})=>f.over&&!b&&(!g||Ae(f)),p)]}),t.body.append(en(t)),wo(t),
co(t)}});function Rr(t,e){let n={openDealBox:()=>Sn(t,e)};switch(t.session.snapshot.style){case"klondike":return{...n,class:"cw-klondike",roles:Ie(t),openHelp:()=>ve(
t,e)};case"patience":return{...n,class:"cw-patience",roles:Dn(t),openHelp:()=>jt(t,e)};default:return{class:"cw-cards",roles:Cn,openHelp:()=>bo(t,e),openDealBox:()=>yo(
t,e)}}}function Pr({session:t}){let{goal:e,control:n}=H(t);return e==="chain"||e==="pairs"?t.text(n):t.word(Hr(t.snapshot))}function Hr({table:t,buttons:e}){return t.
dragging?"first_tip":t.picks?.length?"pick_tip":t.taps.length||e.length===0?"tap_tip":"button_tip"}export{kl as default};

/** What Flash Player and AIR defined, so that a name behind `import flash.net.*` can be told from a typo. */
const NAMES: Readonly<Record<string, string>> = {
  "adobe.utils": "CustomActions MMEndCommand MMExecute ProductManager XMLUI",
  "air.desktop": "URLFilePromise",
  "air.net": "SecureSocketMonitor ServiceMonitor SocketMonitor URLMonitor",
  "air.update": "ApplicationUpdater ApplicationUpdaterUI",
  "air.update.events": `
    DownloadErrorEvent StatusFileUpdateErrorEvent StatusFileUpdateEvent StatusUpdateErrorEvent StatusUpdateEvent
    UpdateEvent`,
  "avm2.intrinsics.memory": "casi32 mfence",
  "flash.accessibility": `
    Accessibility AccessibilityImplementation AccessibilityProperties ISearchableText ISimpleTextSelection`,
  "flash.automation": `
    ActionGenerator AutomationAction Configuration KeyboardAutomationAction MouseAutomationAction StageCapture
    StageCaptureEvent`,
  "flash.concurrent": "Condition Mutex",
  "flash.crypto": "generateRandomBytes",
  "flash.data": `
    EncryptedLocalStore SQLCollationType SQLColumnNameStyle SQLColumnSchema SQLConnection SQLIndexSchema SQLMode
    SQLResult SQLSchema SQLSchemaResult SQLStatement SQLTableSchema SQLTransactionLockType SQLTriggerSchema
    SQLViewSchema`,
  "flash.debugger": "enterDebugger",
  "flash.desktop": `
    Clipboard ClipboardFormats ClipboardTransferMode DockIcon IFilePromise Icon InteractiveIcon InvokeEventReason
    NativeApplication NativeDragActions NativeDragManager NativeDragOptions NativeProcess NativeProcessStartupInfo
    NotificationType SystemIdleMode SystemTrayIcon Updater`,
  "flash.display": `
    AVLoader AVM1Movie ActionScriptVersion Bitmap BitmapData BitmapDataChannel BitmapEncodingColorSpace BlendMode
    CapsStyle ColorCorrection ColorCorrectionSupport DisplayObject DisplayObjectContainer FocusDirection FrameLabel
    GradientType Graphics GraphicsBitmapFill GraphicsEndFill GraphicsGradientFill GraphicsPath GraphicsPathCommand
    GraphicsPathWinding GraphicsShaderFill GraphicsSolidFill GraphicsStroke GraphicsTrianglePath IBitmapDrawable
    IDrawCommand IGraphicsData IGraphicsFill IGraphicsPath IGraphicsStroke InteractiveObject InterpolationMethod
    JPEGEncoderOptions JPEGXREncoderOptions JointStyle LineScaleMode Loader LoaderInfo MorphShape MovieClip NativeMenu
    NativeMenuItem NativeWindow NativeWindowDisplayState NativeWindowInitOptions NativeWindowRenderMode
    NativeWindowResize NativeWindowSystemChrome NativeWindowType PNGEncoderOptions PixelSnapping SWFVersion Scene
    Screen ScreenMode Shader ShaderData ShaderInput ShaderJob ShaderParameter ShaderParameterType ShaderPrecision
    Shape SimpleButton SpreadMethod Sprite Stage Stage3D StageAlign StageAspectRatio StageDisplayState
    StageOrientation StageQuality StageScaleMode TriangleCulling`,
  "flash.display3D": `
    Context3D Context3DBlendFactor Context3DBufferUsage Context3DClearMask Context3DCompareMode Context3DMipFilter
    Context3DProfile Context3DProgramType Context3DRenderMode Context3DStencilAction Context3DTextureFilter
    Context3DTextureFormat Context3DTriangleFace Context3DVertexBufferFormat Context3DWrapMode IndexBuffer3D Program3D
    VertexBuffer3D`,
  "flash.display3D.textures": "CubeTexture RectangleTexture Texture TextureBase VideoTexture",
  "flash.errors": `
    DRMManagerError EOFError IOError IllegalOperationError InvalidSWFError MemoryError PermissionError SQLError
    SQLErrorOperation ScriptTimeoutError StackOverflowError`,
  "flash.events": `
    AVDictionaryDataEvent AVHTTPStatusEvent AVLoadInfoEvent AVManifestLoadEvent AVPauseAtPeriodEndEvent
    AVPlayStateEvent AVStatusEvent AVStreamSwitchEvent AccelerometerEvent ActivityEvent AsyncErrorEvent
    AudioOutputChangeEvent BrowserInvokeEvent ContextMenuEvent DNSResolverEvent DRMAuthenticateEvent
    DRMAuthenticationCompleteEvent DRMAuthenticationErrorEvent DRMCustomProperties DRMDeviceGroupErrorEvent
    DRMDeviceGroupEvent DRMErrorEvent DRMLicenseRequestEvent DRMMetadataEvent DRMReturnVoucherCompleteEvent
    DRMReturnVoucherErrorEvent DRMStatusEvent DataEvent DatagramSocketDataEvent DeviceRotationEvent ErrorEvent Event
    EventDispatcher EventPhase FileListEvent FocusEvent FullScreenEvent GameInputEvent GeolocationEvent GestureEvent
    GesturePhase HTMLUncaughtScriptExceptionEvent HTTPStatusEvent IEventDispatcher IMEEvent IOErrorEvent InvokeEvent
    KeyboardEvent LocationChangeEvent MediaEvent MouseEvent NativeDragEvent NativeProcessExitEvent
    NativeWindowBoundsEvent NativeWindowDisplayStateEvent NetDataEvent NetFilterEvent NetMonitorEvent NetStatusEvent
    OutputProgressEvent PermissionEvent PressAndTapGestureEvent ProgressEvent RemoteNotificationEvent SQLErrorEvent
    SQLEvent SQLUpdateEvent SampleDataEvent ScreenMouseEvent SecurityErrorEvent ServerSocketConnectEvent ShaderEvent
    SoftKeyboardEvent SoftKeyboardTrigger StageOrientationEvent StageVideoAvailabilityEvent StageVideoEvent
    StatusEvent StorageVolumeChangeEvent SyncEvent TextEvent ThrottleEvent ThrottleType TimerEvent TouchEvent
    TouchEventIntent TransformGestureEvent UncaughtErrorEvent UncaughtErrorEvents VideoEvent VideoTextureEvent
    VsyncStateChangeAvailabilityEvent`,
  "flash.external": "ExtensionContext ExternalInterface",
  "flash.filesystem": "File FileMode FileStream StorageVolume StorageVolumeInfo",
  "flash.filters": `
    BevelFilter BitmapFilter BitmapFilterQuality BitmapFilterType BlurFilter ColorMatrixFilter ConvolutionFilter
    DisplacementMapFilter DisplacementMapFilterMode DropShadowFilter GlowFilter GradientBevelFilter GradientGlowFilter
    ShaderFilter`,
  "flash.geom": `
    ColorTransform Matrix Matrix3D Orientation3D PerspectiveProjection Point Rectangle Transform Utils3D Vector3D`,
  "flash.globalization": `
    Collator CollatorMode CurrencyFormatter CurrencyParseResult DateTimeFormatter DateTimeNameContext
    DateTimeNameStyle DateTimeStyle LastOperationStatus LocaleID NationalDigitsType NumberFormatter NumberParseResult
    StringTools`,
  "flash.html": "HTMLHistoryItem HTMLHost HTMLLoader HTMLPDFCapability HTMLSWFCapability HTMLWindowCreateOptions",
  "flash.media": `
    AVABRParameters AVABRProfileInfo AVCaptionStyle AVCuePoint AVInsertionResult AVNetworkingParams AVPeriodInfo
    AVPlayState AVResult AVSegmentedSource AVSource AVStream AVTagData AVTimeline AVTrackInfo AVURLLoader AVURLStream
    AudioDecoder AudioDeviceManager AudioOutputChangeReason AudioPlaybackMode Camera CameraPosition CameraRoll
    CameraRollBrowseOptions CameraUI H264Level H264Profile H264VideoStreamSettings ID3Info InputMediaStream
    MediaPromise MediaType Microphone MicrophoneEnhancedMode MicrophoneEnhancedOptions Sound SoundChannel SoundCodec
    SoundLoaderContext SoundMixer SoundTransform StageVideo StageVideoAvailability StageVideoAvailabilityReason
    StageWebView Video VideoCodec VideoStatus VideoStreamSettings avSendToURL scanHardware`,
  "flash.net": `
    DatagramSocket DynamicPropertyOutput FileFilter FileReference FileReferenceList GroupSpecifier
    IDynamicPropertyOutput IDynamicPropertyWriter IPVersion InterfaceAddress LocalConnection NetConnection NetGroup
    NetGroupInfo NetGroupReceiveMode NetGroupReplicationStrategy NetGroupSendMode NetGroupSendResult NetMonitor
    NetStream NetStreamAppendBytesAction NetStreamInfo NetStreamMulticastInfo NetStreamPlayOptions
    NetStreamPlayTransitions NetworkInfo NetworkInterface ObjectEncoding Responder SecureSocket ServerSocket
    SharedObject SharedObjectFlushStatus Socket URLLoader URLLoaderDataFormat URLRequest URLRequestDefaults
    URLRequestHeader URLRequestMethod URLStream URLVariables XMLSocket getClassByAlias navigateToURL
    registerClassAlias sendToURL`,
  "flash.net.dns": "AAAARecord ARecord DNSResolver MXRecord PTRRecord ResourceRecord SRVRecord",
  "flash.net.drm": `
    AddToDeviceGroupSetting AuthenticationMethod DRMAddToDeviceGroupContext DRMAuthenticationContext DRMContentData
    DRMDeviceGroup DRMManager DRMManagerSession DRMModuleCycleProvider DRMPlaybackTimeWindow
    DRMRemoveFromDeviceGroupContext DRMResetContext DRMReturnVoucherContext DRMStoreVoucherContext
    DRMURLDownloadContext DRMVoucher DRMVoucherDownloadContext DRMVoucherStoreContext LoadVoucherSetting
    VoucherAccessInfo`,
  "flash.notifications": "NotificationStyle RemoteNotifier RemoteNotifierSubscribeOptions",
  "flash.permissions": "PermissionStatus",
  "flash.printing": "PaperSize PrintJob PrintJobOptions PrintJobOrientation PrintMethod PrintUIOptions",
  "flash.profiler": "Telemetry profile showRedrawRegions",
  "flash.sampler": `
    ClassFactory DeleteObjectSample NewObjectSample Sample StackFrame _getInvocationCount _getSamples
    _setSamplerCallback clearSamples getGetterInvocationCount getInvocationCount getLexicalScopes getMasterString
    getMemberNames getSampleCount getSamples getSavedThis getSetterInvocationCount getSize isGetterSetter
    pauseSampling sampleInternalAllocs setSamplerCallback startSampling stopSampling`,
  "flash.security": `
    CertificateStatus IURIDereferencer ReferencesValidationSetting RevocationCheckSettings SignatureStatus
    SignerTrustSettings X500DistinguishedName X509Certificate XMLSignatureValidator`,
  "flash.sensors": "Accelerometer DeviceRotation Geolocation",
  "flash.system": `
    ApplicationDomain ApplicationInstaller ApplicationInstallerMode AuthorizedFeatures AuthorizedFeaturesLoader
    Capabilities FSCommand IME IMEConversionMode ImageDecodingPolicy JPEGLoaderContext LoaderContext MessageChannel
    MessageChannelState Security SecurityDomain SecurityPanel System SystemUpdater SystemUpdaterType TouchscreenType
    Worker WorkerDomain WorkerState fscommand`,
  "flash.text": `
    AntiAliasType AutoCapitalize CSMSettings Font FontStyle FontType GridFitType ReturnKeyLabel SoftKeyboardType
    StageText StageTextClearButtonMode StageTextInitOptions StaticText StyleSheet TextColorType TextDisplayMode
    TextExtent TextField TextFieldAutoSize TextFieldType TextFormat TextFormatAlign TextFormatDisplay
    TextInteractionMode TextLineMetrics TextRenderer TextRun TextSnapshot`,
  "flash.text.engine": `
    BreakOpportunity CFFHinting ContentElement DigitCase DigitWidth EastAsianJustifier ElementFormat FontDescription
    FontLookup FontMetrics FontPosture FontWeight GraphicElement GroupElement JustificationStyle Kerning LigatureLevel
    LineJustification RenderingMode SpaceJustifier TabAlignment TabStop TextBaseline TextBlock TextElement
    TextJustifier TextLine TextLineCreationResult TextLineMirrorRegion TextLineValidity TextRotation TypographicCase`,
  "flash.text.ime": "CompositionAttributeRange IIMEClient",
  "flash.trace": "Trace",
  "flash.ui": `
    ContextMenu ContextMenuBuiltInItems ContextMenuClipboardItems ContextMenuItem GameInput GameInputControl
    GameInputDevice KeyLocation Keyboard KeyboardType Mouse MouseCursor MouseCursorData Multitouch MultitouchInputMode`,
  "flash.utils": `
    ByteArray CompressionAlgorithm Dictionary Endian IDataInput IDataInput2 IDataOutput IDataOutput2 IExternalizable
    ObjectInput ObjectOutput Proxy SetIntervalTimer Timer clearInterval clearTimeout describeType escapeMultiByte
    flash_proxy getAliasName getDefinitionByName getQualifiedClassName getQualifiedSuperclassName getTimer setInterval
    setTimeout unescapeMultiByte`,
  "flash.xml": "XMLDocument XMLNode XMLNodeType XMLParser XMLTag",
};

/** The names in each package, separated by single spaces. */
export const FLASH_NAMES: Readonly<Record<string, string | undefined>> = Object.fromEntries(
  Object.entries(NAMES).map(([packageName, names]) => [packageName, names.trim().replace(/\s+/g, " ")]),
);
